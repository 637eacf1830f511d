packages:
  - packages/*
  - apps/*
  - dictionaries
  - tools/*

# npm fills node_modules first when it installs from a git URL; pnpm must replace that without asking.
confirmModulesPurge: false
updateNotifier: false
