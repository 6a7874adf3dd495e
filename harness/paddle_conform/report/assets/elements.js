// Everything from a run enters the page through here, and so as text, never as markup.

function fill(node, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") node.addEventListener(name, value);
    else if (value != null) node.setAttribute(name, value);
  }
  node.append(...children.flat(2).filter((child) => child));
  return node;
}

const h = (tag, attributes = {}, ...children) => fill(document.createElement(tag), attributes, children);
const svg = (tag, attributes = {}, ...children) =>
  fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);

const number = new Intl.NumberFormat("en").format;
const plural = (count, noun) => `${number(count)} ${noun}${count === 1 ? "" : "s"}`;

function table(heads, rows, attributes = {}) {
  const head = h("tr", {}, heads.map((text) => (text instanceof Node ? text : h("th", {}, text))));
  return h("table", attributes, h("thead", {}, head), h("tbody", {}, rows));
}

function copyable(text, label) {
  const block = h("pre", { tabindex: 0 }, text);
  async function copy({ target }) {
    try {
      await navigator.clipboard.writeText(text);
      target.textContent = "Copied";
    } catch {
      // A page served without TLS has no clipboard.
      getSelection().selectAllChildren(block);
      target.textContent = document.execCommand("copy") ? "Copied" : "Press Ctrl+C";
    }
    setTimeout(() => (target.textContent = label), 2000);
  }
  return h("div", { class: "copy" }, h("button", { type: "button", click: copy, "aria-live": "polite" }, label), block);
}
