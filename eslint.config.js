import js from "@eslint/js";
import { defineConfig } from "eslint/config";
import typescript from "typescript-eslint";

export default defineConfig(
  { ignores: ["build"] },
  js.configs.recommended,
  typescript.configs.recommended,
  {
    // The source is typed, so it gets the rules that need types. tsc finds its undefined names.
    files: ["shell/**"],
    extends: [typescript.configs.recommendedTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: { "no-undef": "off" },
  },
  { rules: { eqeqeq: "error" } },
);
