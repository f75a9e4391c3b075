"""Seals a site as one release: the service worker learns the hash of every file in it."""

import json
import re

from golf.host.files import PREVIEW, Files, fingerprint, integrity, media_type

SERVICE_WORKER = "service-worker.js"


def sealed(site: Files) -> Files:
    """The site, with a service worker that accepts these files and no others."""
    kept = {path: site[path] for path in sorted(site) if path not in (SERVICE_WORKER, PREVIEW)}
    release = {
        "name": fingerprint(kept),
        "files": {
            path: {"integrity": integrity(content), "type": media_type(path)}
            for path, content in kept.items()
        },
    }
    line = f"const RELEASE = {json.dumps(release)};".encode()
    worker = re.sub(rb"(?m)^const RELEASE = .*;", lambda _: line, site[SERVICE_WORKER])
    return site | {SERVICE_WORKER: worker}
