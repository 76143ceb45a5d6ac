# shellcheck shell=bash
# The page's main jobs in Firefox and WebKit. Playwright can drive only its own builds of these, so
# Debian's are driven through WebDriver. Neither has WebGL 2 without a display.

portability_browsers() {
  can_use_apt || die "the tests in Firefox and WebKit need Debian's packages"
  apt_install firefox-esr webkit2gtk-driver xvfb xauth libegl1 libgles2 libgl1-mesa-dri ||
    die "could not install Firefox and WebKit"
  need_environment geckodriver
  dev_site
  PATH=$PATH:$(environment_folder geckodriver)/bin xvfb-run --auto-servernum \
    npx playwright test --config tests/browser/engines.config.ts "$@"
}
