// What `scripts/site` tells the service worker.

declare const RELEASE: { folder: string; files: string[] };
