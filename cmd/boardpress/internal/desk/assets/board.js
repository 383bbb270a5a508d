// The board that follows the cursor.

export function startBoard() {}
