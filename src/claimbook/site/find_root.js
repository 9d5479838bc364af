// The site's root is the nearest folder above this address that holds claim.schema.json.
function findRoot() {
  const folders = location.pathname.split("/").slice(0, -1);
  for (; folders.length > 1; folders.pop()) {
    const folder = `${location.origin}${folders.join("/")}/`;
    // Not asynchronous, since the stylesheets below must wait for the answer.
    const request = new XMLHttpRequest();
    request.open("HEAD", `${folder}claim.schema.json`, false);
    request.send();
    if (request.status === 200) return folder;
  }
  return `${location.origin}/`;
}

function tellThemeTheRoot() {
  const element = document.getElementById("__config");
  element.textContent = JSON.stringify({ ...JSON.parse(element.textContent), base: document.baseURI });
}

document.head.append(Object.assign(document.createElement("base"), { href: findRoot() }));
