// The six lessons, as tasks. The server has their positions, and the catalogue their words.

const INLAND = ["great-britain", "western-europe", "congo", "south-africa", "madagascar"];

/** @type {(wanted: string) => (id: string) => boolean} */
const only = (wanted) => (id) => id === wanted;

/** @type {LessonTask[][]} */
export const LESSONS = [
  [
    { key: "own", position: "land", tap: (id, { territories }) => territories[id][0] === 0 },
    { key: "income", position: "land", choose: { among: [3, 4, 6, 12], right: 4 } },
    { key: "place", position: "land", place: (ids) => !ids.some((id) => INLAND.includes(id)) },
  ],
  [
    { key: "attack", position: "battle", tap: only("brazil"), isAttack: true },
    {
      key: "roll",
      position: "battle",
      roll: { attacker: [6, 3, 2], defender: [5, 3], before: [7, 2], after: [6, 1] },
    },
    {
      key: "conquer",
      position: "battle",
      roll: { attacker: [5, 4, 1], defender: [4], before: [6, 1], after: [6, 0] },
    },
    { key: "odds", position: "odds", tap: only("congo"), isAttack: true },
    { key: "stack", position: "stack" },
  ],
  [
    { key: "move-in", position: "move-in", moveIn: ["peru", "brazil"] },
    { key: "chain", position: "chain" },
    {
      key: "fortify",
      position: "idle",
      fortify: ([source, target, armies]) =>
        source === "argentina" && target === "brazil" && armies > 3,
    },
  ],
  [
    { key: "continent", position: "australia" },
    { key: "bonus", position: "bonus", choose: { among: [2, 3, 4, 5], right: 5 } },
    { key: "way-in", position: "bonus", tap: only("indonesia") },
    {
      key: "borders",
      position: "borders",
      place: (ids) => ids.sort().join() === "brazil,venezuela",
    },
  ],
  [
    { key: "card", position: "card", tap: only("siam"), isAttack: true },
    { key: "alike", position: "card", hand: ["infantry", "cavalry", "infantry", "infantry"] },
    { key: "mixed", position: "card", hand: ["cavalry", "artillery", "cavalry", "infantry"] },
    { key: "set", position: "set" },
  ],
  [
    { key: "victim", position: "victim", tap: (id, { targets }) => targets.includes(id) },
    { key: "take-out", position: "victim" },
  ],
];
