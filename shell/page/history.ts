// The address bar, and Back and Forward. Each entry in the browser's history names a screen of the
// page. The address has no # unless a link is arriving, or Share has put one there.

interface Entry {
  screen?: string;
  /** What Share put after the #, so that a reload does not open it as a link that has arrived. */
  shared?: string;
}

const present = () => (history.state ?? {}) as Entry;

/** What follows the # in the address bar, unless Share put it there. */
export function arrivingLink(): string {
  const fragment = location.hash.slice(1);
  return present().shared === fragment ? "" : fragment;
}

export function showLink(fragment: string): void {
  history.replaceState({ ...present(), shared: fragment }, "", `#${fragment}`);
}

/**
 * Clears the link from the address bar. Left there, it would open again on a reload, though the
 * document may have changed since.
 */
export function forgetLink(): void {
  if (!location.hash) return;
  history.replaceState({ screen: present().screen }, "", location.pathname + location.search);
}

let hasFirstScreen = false;

/** The page's first screen, and that of an arriving link, already have an entry of their own. */
export function addToHistory(screen: string): void {
  if (hasFirstScreen && present().screen !== undefined && !arrivingLink()) {
    forgetLink();
    history.pushState({ screen }, "");
  } else {
    history.replaceState({ ...present(), screen }, "");
  }
  hasFirstScreen = true;
}

export function onBackOrForward(show: (screen: string) => void): void {
  addEventListener("popstate", () => {
    const { screen } = present();
    if (screen !== undefined && !arrivingLink()) show(screen);
  });
}
