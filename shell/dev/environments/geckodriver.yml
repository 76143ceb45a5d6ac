# Debian has Firefox, but not its WebDriver server.
channels: [conda-forge, nodefaults]
dependencies:
  - geckodriver=0.37
