/** The words of each file in this folder. The build gathers them. */
declare module "every-language" {
  const languages: import("./en").Words[];
  export default languages;
}
