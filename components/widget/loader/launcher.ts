import type { WidgetLook } from "@/lib/contracts/widget";
import { adoptStyles } from "../adopt-styles";
import { inkOn } from "../contrast";

export type Launcher = { element: HTMLElement; root: ShadowRoot; button: HTMLButtonElement };

// An important rule inside a shadow root outranks any of the page's, so nothing is inherited or imposed.
// The icon is a clip path: an image, even a data URL, would need `img-src`.
const STYLES =
  ":host{all:initial!important;direction:ltr!important;position:fixed!important;inset:0 auto auto 0!important;z-index:2147483000!important}" +
  ":host:before,:host:after{display:none!important}@media print{:host{display:none!important}}" +
  "#launcher{all:initial;position:fixed;bottom:20px;width:56px;height:56px;border-radius:50%;cursor:pointer;" +
  "box-shadow:0 0 0 1px #8884,0 4px 18px #0004}" +
  "#launcher:focus-visible{outline:2px solid #000;outline-offset:2px;box-shadow:0 0 0 6px #fff}" +
  "#launcher:before{content:'';position:absolute;inset:14px;background:currentColor;forced-color-adjust:none;" +
  "clip-path:path('M7 3h14q5 0 5 5v9q0 5-5 5h-8l-6 5v-5q-5 0-5-5V8q0-5 5-5M8 9v2h12V9zM8 14v2h8v-2z')}" +
  "#launcher[aria-expanded=true]:before{clip-path:path('M5 11l2-2 7 7 7-7 2 2-9 9')}" +
  "#launcher[aria-busy=true]{opacity:.6;cursor:progress}" +
  "#launcher>*{position:absolute;font:600 12px/20px system-ui;color:#fff;background:#c5221f;padding:0 6px;border-radius:10px;" +
  "top:-4px;right:-4px}#launcher>:empty{padding:0}";

export function createLauncher(): Launcher {
  const element = document.createElement("frontdesk-widget");
  const root = element.attachShadow({ mode: "open" });
  const button = root.appendChild(document.createElement("button"));
  button.id = "launcher";
  adoptStyles(root, STYLES);
  return { element, root, button };
}

export function dressLauncher(button: HTMLElement, { colour, position }: WidgetLook): void {
  button.style.cssText = `${position}:20px;background:${colour};color:${inkOn(colour)}`;
}
