// The bundler gives a Ruby file as its text.
declare module "*.rb" {
  const text: string;
  export default text;
}
