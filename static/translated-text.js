// A browser's translator puts a <font> element in place of each text node. Yew goes on changing the node that it made,
// so the text would freeze, and Yew would fail to remove that node or to insert beside it.

/** @type {WeakMap<Node, Element>} What stands in the place of each replaced text node. */
const translations = new WeakMap();

/** @param {Node} node */
const onPage = (node) => (node.parentNode ? node : (translations.get(node) ?? node));

/** Puts a changed text back on the page, where the translator finds it again. */
const textObserver = new MutationObserver((records) => {
  for (const { target } of records) {
    if (!target.parentNode) translations.get(target)?.replaceWith(target);
  }
});

/** @param {MutationRecord} record */
function noteTranslation({ removedNodes: [text], addedNodes, previousSibling, nextSibling }) {
  const font = [addedNodes[0], previousSibling, nextSibling].find(
    (node) => node?.nodeName === "FONT",
  );
  if (!(text instanceof Text) || !font || text.parentNode) return;
  translations.set(text, /** @type {Element} */ (font));
  textObserver.observe(text, { characterData: true });
}

/** @param {HTMLElement} root */
export function followTranslator(root) {
  const observer = new MutationObserver((records) => records.forEach(noteTranslation));
  observer.observe(root, { childList: true, subtree: true });

  const { insertBefore, removeChild } = Node.prototype;
  Object.assign(Node.prototype, {
    /** @type {(this: Node, node: Node, next: Node | null) => Node} */
    insertBefore(node, next) {
      return insertBefore.call(this, onPage(node), next && onPage(next));
    },
    /** @type {(this: Node, node: Node) => Node} */
    removeChild(node) {
      return removeChild.call(this, onPage(node));
    },
  });
}
