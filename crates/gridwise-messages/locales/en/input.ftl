## Why an input cannot be read. In English these match the library's own `Display` texts.

input_invalid = { $name }, line { $line }, column { $column }: { $defect }
input_standard = standard input
input_typed = the input
input_rest_ignored = { $name } is complete before line { $line }; the rest is ignored
input_prompt = Paste or type the input: { $lines }. Ctrl-C cancels.
input_lines_pandemic = `rows columns max_virus`, then `Q`, then Q lines `r c`
input_lines_fill = `H W`, then H rows, then `Q`, then Q lines `i j c`
input_lines_slide = `N`, then N rows of N tiles

defect_found_text = expected { $expected }, found `{ $text }`
defect_found_line_end = expected { $expected }, found the end of the line
defect_found_input_end = expected { $expected }, found the end of the input
defect_with_hint = { $defect }: { $hint }
defect_empty_cell = expected a number, found an empty cell
defect_repeated_key = `{ $key }` is given twice
defect_several_examples = another example starts here, but an input is just one
defect_stray_number = cannot tell what this number is for
defect_short_record = { $record } needs { $numbers } { $numbers ->
        [one] number
       *[other] numbers
    }, but has { $found }
defect_too_many = too many { $items }: expected at most { $most }
defect_too_few = too few { $items }: expected { $least }, found { $found }
defect_out_of_range = { $quantity } must be from { $least } to { $most }, not { $found }
defect_outside_grid = expected { $quantity } from { $first } to { $last }, found { $found }
defect_no_columns = the number of columns must be at least 1
defect_too_many_cells = { $rows } × { $columns } is more than the limit of { $limit } cells
defect_too_many_operations = more than the limit of { $limit } queries or operations
defect_not_a_tile = { $found } is not a tile: expected 0, or a power of two from 2 to { $limit }

hint_negative = it cannot be negative
hint_fraction = it must be a whole number
hint_zero_width_space = a zero-width space splits its digits
hint_utf16 = save the file as UTF-8, or as UTF-16 with a byte order mark
hint_from_one = rows and columns start at 1
hint_record_is_over = { $record } should have only { $numbers } { $numbers ->
        [one] number
       *[other] numbers
    }

## Noun phrases for the messages above.

quantity_row_count = the number of rows
quantity_column_count = the number of columns
quantity_max_virus = max_virus
quantity_query_count = the number of queries
quantity_operation_count = the number of operations
quantity_board_side = the board's side
quantity_row = a row
quantity_column = a column
quantity_x = X
quantity_y = Y
quantity_colour = a colour
quantity_tile = a tile
quantity_skipped = a number or a list

record_line = the line `{ $symbols }`
record_nth = { $series ->
        [rows] row
        [queries] query
       *[operations] operation
    } { $nth } of { $count }
items_records = { $series ->
        [rows] rows
        [queries] queries
       *[operations] operations
    }
items_numbers = numbers in this { $series ->
        [rows] row
        [queries] query
       *[operations] operation
    }

expected_record = { $record } ({ $numbers } { $numbers ->
        [one] number
       *[other] numbers
    })
expected_line_end = the end of the line
expected_input_end = the end of the input
expected_input_end_after = the end of the input after the { $series ->
        [rows] rows (N
        [queries] queries (Q
       *[operations] operations (Q
    } is { $count })
expected_mark = `{ $mark }`
expected_comma_or = `,` or `{ $mark }`
expected_closing_quote = a closing quote
expected_entry = an entry for `{ $key }`
expected_keys = a key ({ $keys })
expected_colour = a colour such as red, #f00, #ff000080 or rgb(255, 0, 0)
expected_sample = a colour, or a number that this image can store
