// Starts index.html, the full app, and embed.html, the iframe form.

const root = /** @type {HTMLElement} */ (document.querySelector("main"));

try {
  const { Embed, folder, sheet, startPage } = await import("./engine.js");
  document.adoptedStyleSheets = [sheet];
  root.replaceChildren();
  if (root.id === "embed") {
    const embed = new Embed(root, folder, () => {});
    const showLink = () => embed.showLink(location.hash);
    showLink();
    addEventListener("hashchange", showLink);
  } else {
    startPage(root, folder);
    // Where this is refused, as on plain HTTP, the app still works online.
    navigator.serviceWorker?.register(`${folder}service-worker.js`).catch(() => {});
  }
} catch (error) {
  root.append(`Gridgolf could not start: ${error}`);
}

export {};
