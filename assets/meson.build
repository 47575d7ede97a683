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

# Models go by their file names alone, as a user's own do, so no two folders may share a name.
entries = []
foreach folder : ['common', 'knight-lore', 'alien-8', 'pentagram', 'broomhold']
  subdir('models' / folder)
  foreach name : models
    entries += f'<file alias="models/@name@">models/@folder@/@name@</file>'
  endforeach
endforeach
listing = configure_file(
  input: 'resources.xml.in',
  output: 'resources.xml',
  configuration: {'MODELS': '\n    '.join(entries)},
)

resources = import('gnome').compile_resources(
  'resources',
  listing,
  c_name: 'assets',
  dependencies: font,
)
gio = dependency('gio-2.0', include_type: 'system')
assets = declare_dependency(
  link_with: static_library('assets', resources, dependencies: gio),
  sources: resources[1],
  dependencies: gio,
)
