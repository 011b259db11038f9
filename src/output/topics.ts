export const TOPICS = ["rivermouth", "ford", "weather", "navigation", "rulings"] as const;

export type Topic = (typeof TOPICS)[number];
