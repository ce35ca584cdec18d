## `explain`: each problem in our own words. Paragraphs are refilled when they are shown.

explain_input = 입력
explain_output = 출력
explain_limits = 제한
explain_sample_input = 예제 입력
explain_sample_output = 예제 출력
explain_time_limit = 시간 제한: { $seconds }초 (느린 언어에는 추가 시간이 있습니다)
explain_next = 시작 코드를 만들고 채점하려면:
explain_mistakes = `check`가 짚어 주는 실수
explain_mistakes_details = `gridwise explain 이름`으로 설명을 볼 수 있습니다: { $ids }
explain_example = { $problem ->
        [pandemic] 판데믹
        [fill] 이미지 프로세싱
       *[other] { $problem }
    } 문제에서 이 실수가 드러나는 작은 반례:
explain_any_input = 어느 문제에서나 할 수 있는 실수입니다.
explain_mistaken = 실수한 코드의 출력
explain_breaks_down = 실수한 코드는 답을 내지 못하고 { $how ->
        [leaves] 배열 범위를 벗어납니다
        [loops] 무한 루프에 빠집니다
        [stalls] 같은 픽셀을 너무 많이 방문하다가 시간을 넘깁니다
       *[overflows] 스택 오버플로를 일으킵니다
    }.

pandemic_title = 판데믹 (프로그래머스)
pandemic_rule =
    `rows` × `columns` 크기의 격자가 있고, 처음에는 어느 칸에도 세균이 없습니다.
    쿼리마다 칸이 하나 주어지고, 그 칸에서 다음 규칙에 따라 증식이 일어납니다.

    - 칸의 세균이 `max_virus`마리보다 적으면 1마리 늘어납니다.
    - 세균이 `max_virus`마리인 칸은 가득 찬 칸입니다. 이 칸의 세균은 늘지 않고,
    대신 상하좌우 이웃 칸으로 증식이 퍼집니다(전파). 전파받은 칸도 가득 차 있으면
    연쇄적으로 전파합니다.
    - 한 쿼리에서 증식은 칸마다 최대 한 번 일어납니다. 따라서 방금 가득 찬 칸은 그
    쿼리에서는 전파하지 않고, 여러 방향에서 전파받은 칸도 1마리만 늘어납니다.

    쿼리를 순서대로 모두 처리한 뒤의 격자를 구하세요.
pandemic_input =
    `solution(rows, columns, max_virus, queries)` 함수를 작성하세요. 각 쿼리는
    `[r, c]` 형태이고, r행 c열을 뜻합니다. 행과 열은 1부터 셉니다.

    함수 대신 표준 입력을 읽어도 됩니다. 첫째 줄에 `rows columns max_virus`, 둘째 줄에
    쿼리의 개수가 주어지고, 그다음부터 한 줄에 하나씩 쿼리 `r c`가 주어집니다.
pandemic_output = 격자를 2차원 배열로 반환하세요. 표준 입력을 읽는 경우에는 한 줄에 한 행씩, 숫자를 공백으로 구분해서 출력하세요.
pandemic_limits = 1 ≤ rows, columns ≤ { $side }, 1 ≤ max_virus ≤ { $value }, 1 ≤ 쿼리의 개수 ≤ { $steps }

fill_title = 이미지 프로세싱 (소프티어 6265)
fill_rule =
    높이가 H, 너비가 W인 이미지가 있고, 각 픽셀의 색은 정수입니다. 연산 `i j c`는
    그림판의 채우기 도구처럼 i행 j열 픽셀이 속한 영역 전체를 색 c로 칠합니다.

    - 영역이란 상하좌우로 이어진 같은 색 픽셀 전체를 말합니다.
    - 맞닿은 두 영역의 색이 같아지면, 그때부터는 하나의 영역입니다.
    - 새 색이 원래 색과 같을 수도 있습니다. 이때는 아무것도 바뀌지 않습니다.

    연산을 순서대로 모두 처리한 뒤의 이미지를 구하세요.
fill_input =
    첫째 줄에 `H W`가 주어지고, 다음 H개의 줄에 색이 W개씩 주어집니다. 그다음 줄에
    연산의 개수가 주어지고, 이어서 한 줄에 하나씩 연산 `i j c`가 주어집니다. 행과 열은
    1부터 셉니다.
fill_output = 이미지를 한 줄에 한 행씩, 색을 공백으로 구분해서 출력하세요.
fill_limits = 1 ≤ H, W ≤ { $side }, 1 ≤ 색 ≤ { $value }, 1 ≤ 연산의 개수 ≤ { $steps }

slide_title = 2048 ({ $moves ->
        [10] 백준 12094
       *[5] 백준 12100
    })
slide_rule =
    N × N 크기의 보드에 블록이 놓여 있고, 블록의 값은 2의 거듭제곱입니다. 한 번
    이동하면 모든 블록이 상하좌우 중 한 방향으로 끝까지 밀립니다.

    - 값이 같은 두 블록이 부딪히면 값이 두 배인 블록 하나로 합쳐집니다. 사이에 빈칸이
    있어도 됩니다. `2 0 0 2`를 왼쪽으로 밀면 `4 0 0 0`입니다.
    - 이동하는 쪽 벽에 가까운 블록부터 합쳐집니다. `2 2 2 0`을 왼쪽으로 밀면
    `4 2 0 0`입니다.
    - 한 번 합쳐진 블록은 같은 이동에서 다시 합쳐지지 않습니다. `2 2 4 0`을 왼쪽으로
    밀면 `4 4 0 0`입니다.
    - 새 블록은 생기지 않습니다.

    최대 { $moves }번 이동해서 만들 수 있는 가장 큰 블록의 값을 구하세요.
slide_input = 첫째 줄에 N이 주어지고, 다음 N개의 줄에 숫자가 N개씩 주어집니다. 0은 빈칸입니다.
slide_output = 가장 큰 블록의 값을 출력하세요.
slide_limits = 1 ≤ N ≤ { $side }, 2 ≤ 블록의 값 ≤ { $value }, 블록은 1개 이상

## `new`: the comments in a starter. Each is one line.

starter_todo_pandemic = TODO: 쿼리 [r, c]를 순서대로 처리하세요. 모두 처리한 뒤의 격자가 답입니다. r과 c는 1부터 셉니다.
starter_todo_fill = TODO: 연산 (행, 열, 색)을 순서대로 이미지에 적용하세요. 행과 열은 1부터 셉니다.
starter_todo_slide = TODO: 최대 MOVES번 이동해서 만들 수 있는 가장 큰 블록의 값을 반환하세요. 0은 빈칸입니다.
starter_reads_text = 아래는 입력을 직접 넣어 볼 때 쓰는 코드입니다. 프로그래머스에는 위의 함수만 제출하세요.
