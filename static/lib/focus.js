// A browser drops the focus when its element is removed, and the next Tab starts again from the top of the page.

/**
 * When the focused element within `root` goes away, the nearest of its ancestors that remains takes the focus.
 * @param {Node} root
 */
export function keepFocus(root) {
  /** The focused element, then its ancestors. @type {HTMLElement[]} */
  let path = [];
  root.addEventListener("focusin", (event) => {
    path = /** @type {HTMLElement[]} */ (event.composedPath());
  });
  root.addEventListener("focusout", () => {
    const left = path;
    // Chromium reports a removal like this too, while the element is still there.
    queueMicrotask(() => {
      if (path === left && left[0]?.isConnected) path = [];
    });
  });
  const rescue = () => {
    if (path.length === 0 || path[0].isConnected) return;
    const heir = path.find((node) => node.isConnected);
    path = [];
    if (!heir || !root.contains(heir) || heir.ownerDocument.activeElement !== heir.ownerDocument.body) return;
    if (heir.tabIndex < 0) heir.tabIndex = -1;
    heir.focus({ preventScroll: true });
  };
  new MutationObserver(rescue).observe(root, { childList: true, subtree: true });
}
