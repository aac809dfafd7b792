// Emscripten writes this module.
export default function makeProgram(settings: object): Promise<{
  FS: unknown;
  callMain(args: string[]): void;
  tell(message: string, detail: unknown): boolean;
}>;
