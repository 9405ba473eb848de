// A component imports its sheet only so that the bundler collects it.
declare module "*.css" {}
