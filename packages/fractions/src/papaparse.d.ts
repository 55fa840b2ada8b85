// The library's own types would bring Node's along, and an engine must compile without them.
declare module "papaparse" {
  const Papa: {
    parse(
      text: string,
      config: { delimiter: string; newline: string; quoteChar?: string },
    ): { data: string[][]; errors: { row?: number }[] };
  };
  export default Papa;
}
