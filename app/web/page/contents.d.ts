// tools/web/make_site.py writes this module.
interface SiteFile {
  name: string;
  size: number;
}
export const programFile: SiteFile;
export const fontPieces: { name: string; files: SiteFile[]; characters: string | null; block: number | null }[];
