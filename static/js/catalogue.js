// Fetches the gettext catalogue that Python reads, so that it and the page change language together.

const PATIENCE_MS = 10_000;
let latest;

async function unpacked(address) {
  const { body } = await fetch(address);
  return new Response(body.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
}

/** Resolves to the catalogue's bytes, or to nothing for English, once the page's words are in too. */
async function fetchLanguage(code) {
  if (code === "en") return undefined;
  const words = new Promise((resolve, reject) => language.load(code, (came) => (came ? resolve() : reject())));
  const [catalogue] = await Promise.all([unpacked(language.files[code].catalogue), words]);
  return new Uint8Array(catalogue);
}

/** Starts fetching. The function returned shows the language, and resolves to whether it could. */
export function prepareLanguage(code) {
  const fetching = (latest = fetchLanguage(code));
  fetching.catch(() => {}); // dealt with below
  return async () => {
    const overdue = new Promise((_, reject) => setTimeout(reject, PATIENCE_MS));
    try {
      const catalogue = await Promise.race([fetching, overdue]);
      if (fetching !== latest) return true; // the player has chosen again
      language.catalogue = catalogue;
      language.show(code);
      return true;
    } catch {
      return false;
    }
  };
}
