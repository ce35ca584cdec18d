// What vite.config.js gives the site.

declare const DOWNLOADS: Record<"python" | "clang", { name: string; size: number; version: string }[]>;
declare const INSTALL: { hasWheels: boolean; repository: string };
declare const NODE_NAMES: Record<string, string[]>;
declare const SITE: { version: string; files: string[] };
