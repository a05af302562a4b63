// A map in the making. Territories and continents go by numbers, which are strings as keys.

type Rings = Point[][];
/** Which way a border leads: `up` is from the lower number to the higher. */
type BorderWay = "both" | "up" | "down" | "none";

interface MapTerritory {
  /** Empty until it is given one. */
  name: string;
  /** Without one, it follows its neighbours. */
  continent: number | null;
  card: string | null;
  /** Where its name stands. */
  point: Point;
  /** Its land grows from these, or is their share of the outline that they lie on. */
  seeds: Point[];
  /** `sketched` counts up in the order of drawing. One that came with a map has none. */
  outlines: { rings: Rings; sketched?: number }[];
}

/** What is left empty is suggested. */
interface MapContinent {
  name: string;
  bonus: number | null;
  colour: string | null;
}

/** Only what the author decided. Shapes, most borders and the rest follow from it on the server. */
interface MapDraft {
  name: string;
  size: Point;
  territories: Record<string, MapTerritory>;
  continents: Record<string, MapContinent>;
  /** By `"low high"`, the borders that are not left to the shapes. */
  borders: Record<string, BorderWay>;
  /** The lanes that came with a board. None is suggested where these join the land. */
  lanes?: [number, number][];
  /** The highest number that a territory has had. */
  issued?: number;
  /** The key of the picture behind the map. */
  picture?: string;
  /** The wild cards and missions of the board that it began as. */
  deck?: object | null;
  /** What was done to the file that it began as. */
  notes?: string[];
  /** GeoJSON's properties, by territory, and the ones that name and group them. */
  table?: { columns: Record<string, Record<string, string>>; names: string; groups: string };
}

interface StoredMapDraft {
  id: string;
  time: number;
  draft: MapDraft;
}

/** The answer of `/api/editor/land`. */
interface MapLand {
  regions: Record<string, { outline: Rings; point: Point }>;
  edges: [number, number][];
  lanes: [number, number][];
}

interface MapBorder {
  low: number;
  high: number;
  way: BorderWay;
  /** Whether the two regions share an edge. */
  touches: boolean;
}

interface MapFinding {
  message_words: Words;
  territories: number[];
}

/** The answer of `/api/editor/check`. */
interface MapVerdict {
  continents: Record<
    string,
    { name: string; bonus: number; suggested: number; colour: string; territories: number[] }
  >;
  faults: MapFinding[];
  warnings: MapFinding[];
}

type MapTab = "land" | "borders" | "continents" | "finish";
type LandTool = "place" | "draw" | "select";
