# Read by `npm run dist`, which adds the runtime to use, and makes the .deb and the .tar.gz itself.
appId: app.rewindarcade.RewindArcade
artifactName: ${name}-${version}-${os}-${arch}.${ext}
directories:
  buildResources: build/icons
  output: dist

# Every library is bundled into out/, so nothing comes from node_modules.
files:
  - out/{main,pages,preload,renderer}/**
  - '!node_modules'
# GTK reads the icon of Help > About itself, and cannot look into the archive.
asarUnpack:
  - out/main/**/*.png
extraResources:
  - LICENSE
npmRebuild: false
electronLanguages: [en-US, es, es-419, pt-BR, pt-PT, fr, de, it, pl, ru, ja, zh-CN]
publish: null

# Cookie encryption stays off: the app has no cookies, and it would ask to unlock the keyring.
electronFuses:
  runAsNode: false
  enableNodeOptionsEnvironmentVariable: false
  enableNodeCliInspectArguments: false
  enableEmbeddedAsarIntegrityValidation: true
  onlyLoadAppFromAsar: true
  grantFileProtocolExtraPrivileges: false
  # Apple silicon refuses a binary that was changed after it was signed.
  resetAdHocDarwinSignature: true

fileAssociations:
  - ext: rewind
    name: Rewind Arcade replay
    description: Rewind Arcade replay
    mimeType: application/x-rewind-arcade-replay
  - ext: rewindpack
    name: Rewind Arcade pack
    description: Rewind Arcade pack of levels
    mimeType: application/x-rewind-arcade-pack

linux:
  target: AppImage
  executableName: rewind-arcade
  syncDesktopName: true
  icon: build/icons
  category: Game;ArcadeGame
toolsets:
  # The default makes an AppImage that needs libfuse2, which current distributions lack.
  appimage: 1.0.3
appImage:
  # Left unset, this is --no-sandbox.
  executableArgs: []
win:
  target: nsis
  executableName: rewind-arcade
  extraFiles:
    - { from: build/windows, to: bin }
nsis:
  oneClick: false
  # The installer registers a file type only when it installs for all users.
  perMachine: true
  allowToChangeInstallationDirectory: true
mac:
  target: dmg
  category: public.app-category.arcade-games
  minimumSystemVersion: '13.0'
  darkModeSupport: true
