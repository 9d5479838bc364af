// Reloads the page when the server has a newer version. A hidden tab does not ask, since a browser
// allows only a few connections to one server.
(() => {
  const version = document.currentScript.dataset.version;
  let request;

  async function ask() {
    request?.abort();
    if (document.hidden) return;
    const { signal } = (request = new AbortController());
    while (!signal.aborted) {
      try {
        const answer = await fetch(`/.claimbook/version?after=${version}`, { signal });
        if (!answer.ok) throw new Error(answer.statusText);
        if ((await answer.text()) !== version) return location.reload();
      } catch {
        await new Promise((resolve) => setTimeout(resolve, 1000));
      }
    }
  }

  addEventListener("pageshow", ask);
  addEventListener("pagehide", () => request?.abort());
  document.addEventListener("visibilitychange", ask);
})();
