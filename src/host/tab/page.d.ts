/** The page's script and styles, which esbuild.js bundles into the extension as text. */
declare module 'page:bundle' {
  export const script: string;
  export const style: string;
}
