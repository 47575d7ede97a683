# What `meson install` puts beside the program. docs/installing.md lists it.
data = get_option('datadir')

custom_target(
  input: 'filmation.6.in',
  output: 'filmation.6',
  command: [executable('manual', 'manual.c', c_args: version, dependencies: app), '@INPUT@'],
  capture: true,
  install: true,
  install_dir: get_option('mandir') / 'man6',
)

foreach file, place : {
  'completions/filmation.bash': 'bash-completion/completions/filmation',
  'completions/filmation.fish': 'fish/vendor_completions.d/filmation.fish',
  # Debian's zsh reads site-functions only under /usr/local, so make-deb.sh moves it.
  'completions/filmation.zsh': 'zsh/site-functions/_filmation',
  'filmation.desktop': 'applications/filmation.desktop',
  'filmation.svg': 'icons/hicolor/scalable/apps/filmation.svg',
  'filmation.xml': 'mime/packages/filmation.xml',
  '../README.md': 'doc/filmation/README.md',
  '../CHANGELOG.md': 'doc/filmation/CHANGELOG.md',
  '../LICENSE': 'doc/filmation/LICENSE',
}
  install_data(file, rename: place, install_dir: data)
endforeach
install_subdir('../docs', install_dir: data / 'doc/filmation')

meson.add_install_script('refresh-desktop.sh', data)
