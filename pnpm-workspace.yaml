packages:
  - apps/*
  - packages/*

# One version of each library that several packages use.
catalog:
  "@fontsource/fredoka": ^5.3.1
  "@hono/node-server": ^2.1.13
  "@types/node": ^20.19.0
  commander: ^14.0.0
  fast-check: ^4.11.1
  hono: ^4.13.28
  pako: ^3.0.3
  playwright-core: ^1.66.1
  pure-rand: ^8.4.2
  tinypool: ^1.1.1
  valibot: ^1.6.0
  vitest: ^4.1.12

# Lets `NAME=value command` in a script work on Windows too.
shellEmulator: true
# Replaces a node_modules left by a stray `npm install` without stopping to ask.
confirmModulesPurge: false
updateNotifier: false
# esbuild's binary arrives as an optional dependency, so its install script is not needed.
ignoredBuiltDependencies:
  - esbuild
