## Why an input cannot be read.

input_invalid = { $name }, { $line }번째 줄 { $column }번째 글자: { $defect }
input_standard = 표준 입력
input_typed = 입력
input_rest_ignored = { $name }: 필요한 내용을 모두 읽었으므로 { $line }번째 줄부터는 무시합니다
input_prompt =
    입력 데이터를 붙여 넣거나 직접 입력하세요. 취소하려면 Ctrl-C를 누르세요.
    형식: { $lines }
input_lines_pandemic = 첫째 줄에 `rows columns max_virus`, 둘째 줄에 `Q`, 다음 Q개의 줄에 `r c`
input_lines_fill = 첫째 줄에 `H W`, 다음 H개의 줄에 이미지, 그다음 줄에 `Q`, 다음 Q개의 줄에 `i j c`
input_lines_slide = 첫째 줄에 `N`, 다음 N개의 줄에 블록 N개씩

defect_found_text = { JOSA($expected, "이", "가") } 와야 할 자리에 다른 내용(`{ $text }`)이 있습니다
defect_found_line_end = { JOSA($expected, "이", "가") } 와야 할 자리에서 줄이 끝났습니다
defect_found_input_end = { JOSA($expected, "이", "가") } 와야 할 자리에서 입력이 끝났습니다
defect_with_hint = { $defect }. { $hint }
defect_empty_cell = 숫자가 와야 할 자리가 비어 있습니다
defect_repeated_key = `{ $key }` 항목이 두 번 나옵니다
defect_several_examples = 여기서 또 다른 예제가 시작됩니다. 예제는 한 번에 하나만 입력하세요
defect_stray_number = 이 숫자가 무엇을 뜻하는지 알 수 없습니다
defect_short_record = { $record }에는 숫자가 { $numbers }개 있어야 하는데 { $found }개뿐입니다
defect_too_many = { JOSA($items, "이", "가") } 너무 많습니다. { $most }개까지만 올 수 있습니다
defect_too_few = { JOSA($items, "이", "가") } 모자랍니다. { $least }개가 필요한데 { $found }개입니다
defect_out_of_range = { JOSA($quantity, "은", "는") } { $least } 이상 { $most } 이하여야 하는데 { $found }입니다
defect_outside_grid = { JOSA($quantity, "은", "는") } { $first } 이상 { $last } 이하여야 하는데 { $found }입니다
defect_no_columns = 열의 개수는 1 이상이어야 합니다
defect_too_many_cells = { $rows } × { $columns } 격자는 너무 큽니다. 칸은 { $limit }개까지 다룰 수 있습니다
defect_too_many_operations = 쿼리나 연산은 { $limit }개까지 다룰 수 있습니다
defect_not_a_tile = { JOSA($found, "은", "는") } 블록의 값이 될 수 없습니다. 0이거나, 2 이상 { $limit } 이하인 2의 거듭제곱이어야 합니다

hint_negative = 음수는 쓸 수 없습니다
hint_fraction = 정수만 쓸 수 있습니다
hint_zero_width_space = 숫자 사이에 보이지 않는 공백이 끼어 있습니다
hint_utf16 = 파일을 UTF-8이나 BOM이 있는 UTF-16으로 저장하세요
hint_from_one = 행과 열은 1부터 셉니다
hint_record_is_over = { $record }에는 숫자가 { $numbers }개만 있어야 합니다

## Noun phrases for the messages above. Each ends in a sound that JOSA can tell.

quantity_row_count = 행의 개수
quantity_column_count = 열의 개수
quantity_max_virus = max_virus 값
quantity_query_count = 쿼리의 개수
quantity_operation_count = 연산의 개수
quantity_board_side = 보드의 크기
quantity_row = 행 번호
quantity_column = 열 번호
quantity_x = X 좌표
quantity_y = Y 좌표
quantity_colour = 색
quantity_tile = 블록의 값
quantity_skipped = 숫자나 목록

record_line = `{ $symbols }` 줄
record_nth = 전체 { $count }개 중 { $nth }번째 { $series ->
        [rows] 행
        [queries] 쿼리
       *[operations] 연산
    }
items_records = { $series ->
        [rows] 행
        [queries] 쿼리
       *[operations] 연산
    }
items_numbers = 이 { $series ->
        [rows] 행
        [queries] 쿼리
       *[operations] 연산
    }의 숫자

expected_record = { $record }의 숫자 { $numbers }개
expected_line_end = 줄바꿈
expected_input_end = 입력의 끝
expected_input_end_after = { $series ->
        [rows] 행
        [queries] 쿼리
       *[operations] 연산
    } { $count }개를 모두 읽은 뒤 입력의 끝
expected_mark = `{ $mark }` 기호
expected_comma_or = `,` 또는 `{ $mark }` 기호
expected_closing_quote = 닫는 따옴표
expected_entry = `{ $key }` 항목
expected_keys = { $keys } 같은 항목 이름
expected_colour = red, #f00, #ff000080, rgb(255, 0, 0) 같은 색
expected_sample = 색 또는 이 이미지에 저장할 수 있는 숫자
