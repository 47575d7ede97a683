# Everything here is built into the program, so it runs from wherever it is put.
font_path = get_option('font')
if font_path == ''
  font_path = run_command(
    'fc-match',
    '--format=%{file}',
    'DejaVu Sans:bold:fontformat=TrueType',
    check: true,
  ).stdout()
endif
font = import('fs').copyfile(font_path, 'font.ttf')

resources = import('gnome').compile_resources(
  'resources',
  'resources.xml',
  c_name: 'assets',
  dependencies: font,
)
gio = dependency('gio-2.0', include_type: 'system')
assets = declare_dependency(
  link_with: static_library('assets', resources, dependencies: gio),
  sources: resources[1],
  dependencies: gio,
)
