/** A `prepare` for `open`: each of the page's workers has two cores, and runs this script first. */
export const workersRunning = (script) => (page) => {
  const body = `import init from "./ur-worker.js";
    Object.defineProperty(navigator, "hardwareConcurrency", { value: 2 });
    ${script}
    await init();`;
  return page
    .context()
    .route("**/ur-worker_loader.js", (route) =>
      route.fulfill({ contentType: "text/javascript", body }),
    );
};
