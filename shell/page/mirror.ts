// Keeps the HTML over the canvas equal to the list of elements that the widgets publish (see
// web/ui/toolkit/mirror.hpp). An element lasts as long as its key, and so keeps focus and scroll.

import * as dom from "./dom.ts";

const END_OF_FIELD = "\x1f";
const END_OF_ELEMENT = "\x1e";
/** The C++ sends each element's box in sixteenths of a pixel. */
const UNITS_PER_PIXEL = 16;

interface Entry {
  element: HTMLElement;
  /** The element's description as the C++ last sent it, so that only what changes is touched. */
  record: string;
  attributes: Map<string, string>;
}

const entries = new Map<string, Entry>();
const keys = new WeakMap<Element, number>();
/** How far the C++ believes each panel to be scrolled, in pixels. */
const knownScroll = new WeakMap<Element, number>();

export function keyOf(element: Element): number | undefined {
  return keys.get(element);
}

/**
 * Records how far `panel` is scrolled, and returns whether that has changed since the last time.
 */
export function noteScroll(panel: Element): boolean {
  const moved = panel.scrollTop !== (knownScroll.get(panel) ?? 0);
  knownScroll.set(panel, panel.scrollTop);
  return moved;
}

/** Takes back whatever was typed and not accepted. */
export function resetField(field: HTMLInputElement): void {
  if (field.value !== field.defaultValue) field.value = field.defaultValue;
}

/**
 * Makes the HTML over the canvas match `records`, from the C++. Returns whether anything changed.
 */
export function updateMirror(records: string): boolean {
  if (!records) return false;
  const children = new Map<HTMLElement, HTMLElement[]>();
  const gone = new Set(entries.keys());
  for (const record of records.split(END_OF_ELEMENT).slice(0, -1)) {
    const [key = "", parentKey = "", tag = ""] = record.split(END_OF_FIELD, 3);
    const entry = entries.get(key) ?? create(key, tag);
    if (entry.record !== record) update(entry, record);
    gone.delete(key);
    const parent = entries.get(parentKey)?.element ?? dom.mirror;
    if (!children.get(parent)?.push(entry.element)) children.set(parent, [entry.element]);
  }
  for (const key of gone) {
    entries.get(key)?.element.remove();
    entries.delete(key);
  }
  for (const [parent, wanted] of children) arrange(parent, wanted);
  dom.mirror.querySelectorAll<HTMLElement>("[data-scroll]").forEach(followScroll);
  return true;
}

function create(key: string, tag: string): Entry {
  const entry: Entry = { element: document.createElement(tag), record: "", attributes: new Map() };
  entries.set(key, entry);
  keys.set(entry.element, Number(key));
  return entry;
}

function update(entry: Entry, record: string): void {
  const { element, attributes: before } = entry;
  const [box = "", text = "", ...pairs] = record.split(END_OF_FIELD).slice(3);
  const attributes = new Map<string, string>();
  for (let at = 0; at < pairs.length; at += 2) attributes.set(pairs[at]!, pairs[at + 1]!);
  // The box is set through `element.style`, since a content security policy may forbid the style
  // attribute.
  const [left, top, width, height] = box.split(" ").map((units) => +units / UNITS_PER_PIXEL);
  element.style.cssText =
    (box && `left:${left}px;top:${top}px;width:${width}px;height:${height}px;`) +
    (attributes.has("data-height") ? `--height:${attributes.get("data-height")}px` : "");
  if (element.childElementCount === 0 && element.textContent !== text) element.textContent = text;
  for (const name of before.keys()) if (!attributes.has(name)) element.removeAttribute(name);
  for (const [name, value] of attributes) {
    if (before.get(name) !== value) element.setAttribute(name, value);
  }
  if (element instanceof HTMLInputElement && before.get("value") !== attributes.get("value")) {
    resetField(element);
  }
  entry.record = record;
  entry.attributes = attributes;
}

/**
 * Puts the children of `parent` in the order `wanted`. It moves as few as it can, since an element
 * that is moved loses the focus.
 */
function arrange(parent: HTMLElement, wanted: HTMLElement[]): void {
  let next = parent.firstElementChild;
  for (const child of wanted) {
    if (child === next) next = child.nextElementSibling;
    else parent.insertBefore(child, next);
  }
}

/**
 * Scrolls `panel` to where the C++ wants it, but only if the C++ itself has scrolled. In the middle
 * of a swipe, the browser may be ahead of it.
 */
function followScroll(panel: HTMLElement): void {
  const wanted = Number(panel.dataset.scroll);
  if (Math.abs(wanted - (knownScroll.get(panel) ?? 0)) <= 1) return;
  panel.scrollTop = wanted;
  knownScroll.set(panel, wanted);
}
