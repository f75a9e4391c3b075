// The addresses, sizes and hashes of the runtime's files, which the build writes into the page.
export const plan = JSON.parse(document.getElementById("start-up-plan").textContent);

export const addressOf = (path) => new URL(path, location).href;
