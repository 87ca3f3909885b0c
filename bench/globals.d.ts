// What `browser.js` adds to the page that it measures.
interface Window {
  enter(selector: string, text: string): void;
  /** The time at which an element is there and has its place on the page. */
  laidOut(selector: string): Promise<number>;
  /** Clicks an element, once it is there. */
  press(selector: string): Promise<void>;
  firstSolution: Promise<number>;
}
