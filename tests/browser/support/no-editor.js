/** Makes the editor's download fail, so that the page keeps its plain boxes. */
export async function blockEditor(page) {
  // A service worker would fetch it past the route.
  await page.addInitScript(() => delete Navigator.prototype.serviceWorker);
  await page.route(/codemirror/, (route) => route.abort());
}
