// The page's board and its column buttons, as a component, with the coach's marks laid over them.
import { Board } from "../board.js";
import { Columns } from "../columns.js";
import { make } from "../dom.js";
import { Component, createRef, h, render } from "./preact.js";
import { state } from "./state.js";

/** @import {Seat} from "../protocol.js" */
/** @import {Picture} from "./views.js" */
/** @import {ComponentChildren} from "./preact.js" */

/**
 * @typedef {object} Props
 * @property {Picture} picture
 * @property {string[]} columnNames
 * @property {Seat | null} mover Whose disc waits above the column that is aimed at.
 * @property {(column: number, row: number) => void} drop The row is the one tapped; from a key, it is above the board.
 * @property {boolean} [isFalling]
 * @property {boolean} [ignoresDoubleClicks]
 * @property {string} [kind]
 * @property {ComponentChildren} [marks]
 */

/** In cells: room for the waiting disc, and for the columns' numbers or scores. */
const MARGINS = { above: 0.9, below: 0.65 };

/** @extends {Component<Props>} */
export class Stage extends Component {
    #element = createRef();
    #marks = make("div", { class: "layers marks", "aria-hidden": "true" });
    /** @type {Board | null} */
    #board = null;
    /** @type {MouseEvent | null} */
    #click = null;
    #lastColumn = -1;
    #columns = new Columns({
        drop: (column) => this.#drop(column),
        aim: () => this.#aim(),
        leave: () =>
            this.#element.current.parentElement.querySelector(".tools button, .dock button")?.focus(),
    });

    /** @param {KeyboardEvent} event */
    #onKey = (event) => {
        this.#click = null;
        const isPlain = !event.ctrlKey && !event.metaKey && !event.altKey;
        if (!state.dialog && isPlain && this.#columns.press(event)) {
            event.preventDefault();
        }
    };

    componentDidMount() {
        this.#board = new Board(this.#element.current, MARGINS);
        this.#board.element.append(this.#marks, this.#columns.element);
        this.#columns.element.addEventListener("click", (event) => (this.#click = event), { capture: true });
        addEventListener("keydown", this.#onKey);
        this.#show(false);
    }

    componentDidUpdate() {
        this.#show(this.props.isFalling ?? false);
    }

    componentWillUnmount() {
        removeEventListener("keydown", this.#onKey);
    }

    render() {
        const { rows, columns } = this.props.picture;
        const shape = (columns + 0.25) / (rows + 0.25 + MARGINS.above + MARGINS.below);
        return h("div", {
            class: `stage ${this.props.kind ?? ""}`,
            style: { "--shape": shape },
            ref: this.#element,
        });
    }

    /** @param {boolean} isAnimated */
    #show(isAnimated) {
        this.#board?.show(this.props.picture, isAnimated);
        this.#columns.label(this.props.columnNames);
        this.#aim();
        render(this.props.marks, this.#marks);
    }

    #aim() {
        const { picture, mover } = this.props;
        const column = this.#columns.aimed;
        const height = picture.discs.filter((disc) => disc[0] === column).length;
        const row = height < picture.rows ? height : null;
        this.#board?.aim(
            mover && column !== null && column < picture.columns ? { column, row, seat: mover } : null,
        );
    }

    /** @param {number} column */
    #drop(column) {
        const { rows } = this.props.picture;
        const isDouble = this.#click?.detail === 2 && column === this.#lastColumn;
        this.#lastColumn = column;
        if (isDouble && this.props.ignoresDoubleClicks) {
            return;
        }
        const { bottom, height } = this.#marks.getBoundingClientRect();
        const row = this.#click?.detail ? Math.floor(((bottom - this.#click.clientY) / height) * rows) : rows;
        this.props.drop(column, row < 0 ? rows : row);
    }
}
