// The types of the names that esbuild defines in packaging/web/build.sh.

/** True in snake.html, and false on the site. */
declare const IS_ONE_FILE: boolean;

declare module "*.wasm" {
  const url: string;
  export default url;
}

declare module "*.woff2" {
  const url: string;
  export default url;
}

declare module "catalogues.js" {
  const urlsByName: Record<string, string>;
  export default urlsByName;
}
