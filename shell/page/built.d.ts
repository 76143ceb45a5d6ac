// Types for the two JavaScript modules that Emscripten writes. build.mjs tells the bundler where
// they are.

declare module "built/app.mjs" {
  export default function create(
    options: import("./modules.ts").ModuleOptions,
  ): Promise<import("./modules.ts").AppModule>;
}

declare module "built/solver.mjs" {
  export default function create(
    options: import("./modules.ts").ModuleOptions,
  ): Promise<import("./modules.ts").SolverModule>;
}
