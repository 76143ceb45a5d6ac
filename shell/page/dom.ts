// The elements of index.html.

function element<Kind extends HTMLElement>(id: string): Kind {
  return document.getElementById(id) as Kind;
}

export const canvas = element<HTMLCanvasElement>("canvas");
export const mirror = element("mirror");
export const filePicker = element<HTMLInputElement>("open");
export const summary = element("summary");
export const cover = element("cover");
export const coverText = element("cover-text");
export const notice = element("notice");
export const noticeText = element("notice-text");
export const noticeAction = element("notice-action");
export const noticeClose = element("notice-close");
export const sheet = element("sheet");
export const reader = element<HTMLDialogElement>("reader");
export const readerText = element("reader-text");
