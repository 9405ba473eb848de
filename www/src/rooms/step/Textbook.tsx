import type { ComponentChildren, VNode } from "preact";
import "./Textbook.css";

/** A plain table: named columns over the rows that it is given. */
export function Textbook({ columns, children }: { columns: string[]; children: ComponentChildren }): VNode {
  return (
    <table class="full-table">
      <thead>
        <tr>
          {columns.map((name) => (
            <th key={name} scope="col">
              {name}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>{children}</tbody>
    </table>
  );
}
