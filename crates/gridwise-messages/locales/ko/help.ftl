## Help. A command's keys are `help-COMMAND`, `help-COMMAND-usage` and `help-COMMAND-details`. An
## argument's is `help-COMMAND-ID`, or else `help-any-ID`. `help-value-NAME` renames a placeholder.

help_usage = 사용법:
help_commands = 명령
help_arguments = 인자
help_options = 옵션
help-value-FILE = 파일
help-value-DIR = 폴더
help-value-OUT = 결과파일
help-value-LEVEL = 단계
help-value-PAGE = 결과파일.html
help-value-PROBLEM = 문제
help-value-PROBLEM_FOLDER = 문제폴더
help-value-TOPIC = 문제|실수
help-value-SOURCE_FILE = 소스파일
help-value-COMMAND = 명령
help-value-SECONDS = 초
help-value-TILE = 블록
help-value-IMAGE = 이미지
help-value-MASK_IMAGE = 마스크이미지
help-value-COLOUR = 색
help-value-SHELL = 셸

help-gridwise = 어떤 문제든 채점하고 반례를 찾아 줍니다. 내장 문제(판데믹, 이미지 프로세싱, 2048)는 풀이 과정도 보여 줍니다
help-gridwise-usage = gridwise <명령> [옵션]
help-gridwise-details =
    입력 형식과 예 (/는 줄바꿈, 자세한 설명은 `gridwise explain 문제`):
      pandemic  rows columns max_virus / Q / Q줄의 r c   1 3 1 / 2 / 1 1 / 1 1
      fill      H W / H줄의 이미지 / Q / Q줄의 i j c     1 3 / 1 1 2 / 1 / 1 1 5
      2048      N / N줄의 보드                           2 / 2 0 / 0 2

    문제 이름은 판데믹, 이미지프로세싱, 6265, 12100, 12094(10번 이동)로 써도 됩니다.

    종료 코드: 0 완료, 1 채점 결과 틀림, 2 잘못된 입력이나 사용법, 3 도중에 멈춤
help-any-help = 도움말을 보여 줍니다
help-any-version = 버전을 보여 줍니다
help-any-lang = 메시지 언어 [기본값: GRIDWISE_LANG, 없으면 시스템 언어]
help-any-problem = pandemic(판데믹), fill(이미지프로세싱, 6265), 2048(12100, 10번 이동은 12094)
help-any-name = 내장 문제(판데믹, 이미지프로세싱, 2048), 문제 폴더, 또는 --problems 폴더에 있는 문제의 번호나 제목
help-any-problems = 문제 폴더를 모아 둔 폴더. testcase.ac 저장소를 그대로 쓸 수 있습니다 [기본값: 환경 변수 GRIDWISE_PROBLEMS]
help-any-file = 텍스트나 JSON으로 된 입력 [기본값: 표준 입력]
help-any-output = 답을 이 파일에 저장합니다
help-any-format = 답의 형식 [기본값: 입력과 같은 형식]
help-any-connectivity = 이웃의 범위: 상하좌우(4), 대각선 포함(8) [기본값: 4]
help-any-seed = 테스트 케이스를 정하는 시드. 시드가 같으면 케이스도 같습니다 [기본값: 1]
help-any-moves = 2048의 최대 이동 횟수. 백준 12094처럼 10까지 지정할 수 있습니다 [기본값: 5]

help-pandemic = 연쇄 증식이 끝난 격자를 구합니다 (프로그래머스 판데믹)
help-pandemic-usage = gridwise pandemic [옵션] [파일]
help-pandemic-details =
    입력 (행과 열은 1부터 셉니다):
      1 3 1    행의 개수, 열의 개수, max_virus
      2        쿼리의 개수
      1 1      각 쿼리의 행과 열
      1 1
    답:
      1 1 0

    JSON 형식이나 문제에 적힌 형식으로 넣어도 됩니다:
    {"  {"}"rows": 1, "columns": 3, "max_virus": 1, "queries": [[1,1], [1,1]]{"}"}
      rows = 1, columns = 3, max_virus = 1, queries = [[1,1], [1,1]]

help-fill = 영역 칠하기 연산을 모두 마친 이미지를 구합니다 (소프티어 6265)
help-fill-usage = gridwise fill [옵션] [파일]
help-fill-details =
    입력 (행과 열은 1부터 셉니다):
      2 3      높이, 너비
      1 1 2    이미지의 각 행
      2 1 2
      1        연산의 개수
      1 1 5    각 연산의 행, 열, 새 색
    답:
      5 5 2
      2 5 2

    JSON으로 넣어도 됩니다:
    {"  {"}"image": [[1,1,2], [2,1,2]], "operations": [[1,1,5]]{"}"}

help-2048 = 정해진 이동 횟수 안에 만들 수 있는 가장 큰 블록을 구합니다 (백준 12100)
help-2048-usage = gridwise 2048 [옵션] [파일]
help-2048-moves = 최대 이동 횟수(64 이하) [기본값: 5, 12094로 실행하면 10]
help-2048-path = 가장 짧은 이동 순서를 L(왼쪽), R(오른쪽), U(위), D(아래)로 함께 출력합니다
help-2048-target = 이 값 이상의 블록을 만드는 최소 이동 횟수를 출력합니다. 불가능하면 `unreachable`
help-2048-timeout = 이 시간이 지나면 지금까지의 최댓값을 출력하고 종료 코드 3으로 끝냅니다
help-2048-threads = 탐색에 쓸 스레드의 개수 [기본값: 모든 코어]
help-2048-details =
    입력 (0은 빈칸입니다):
      3        보드의 크기
      2 2 2    보드의 각 행
      4 4 4
      8 8 8
    답:
      16

    JSON으로 넣어도 됩니다:
    {"  {"}"board": [[2,2,2], [4,4,4], [8,8,8]]{"}"}

help-explain = 문제의 규칙, 입출력, 제한, 예제를 보여 주거나 실수 유형을 설명합니다
help-explain-usage = gridwise explain [옵션] <문제|실수>
help-explain-topic = 문제 이름, 또는 `check`가 원인으로 알려 준 실수의 이름
help-explain-details =
    예:
      gridwise explain 12100
      gridwise explain merges-twice

help-new = 입력을 읽는 부분까지 짜 놓은 시작 코드를 만듭니다
help-new-usage = gridwise new [옵션] <문제> <소스파일>
help-new-source_file = 만들 파일(.py, .c, .cpp, .java, .rs, .js). 이미 있는 파일은 덮어쓰지 않습니다
help-new-details =
    예:
      gridwise new 12100 my.py
      gridwise new 이미지프로세싱 Main.java

help-check = 내 코드를 채점해서 반례를 찾고, 작게 줄이고, 잘못된 줄을 알려 줍니다
help-check-usage = gridwise check <문제> [옵션] <소스파일... | 폴더 | -- 명령...>
help-check-sources = Python, C, C++, Java, JavaScript, Rust, Kotlin, Go, C#으로 작성한 내 코드. 파일 여러 개나 폴더를 적으면 결과를 표로 보여 줍니다
help-check-command = 소스 파일 대신 실행할 명령. 입력을 읽고 답을 출력하면 됩니다
help-check-json = 결과를 코드마다 JSON 한 줄로 출력합니다
help-check-time_limit = 케이스 하나의 시간 제한 [기본값: 다른 케이스에서 잰 실행 시간에 맞춰 정함]
help-check-cases = 이 폴더에 있는 .in 파일로 먼저 채점합니다
help-check-save = 반례와 그 정답을 이 폴더에 저장합니다
help-check-report = 채점 결과와 반례의 진행 과정을 웹 페이지로 저장합니다
help-check-reports = 코드마다 결과 페이지를 하나씩 만들어 목록 페이지와 함께 이 폴더에 저장합니다
help-check-count = 폴더로 된 문제에서 생성할 케이스의 개수 [기본값: 약 500]
help-check-pypy = Python 코드를 PyPy로 실행합니다
help-check-csv = 결과 표를 엑셀에서 열 수 있는 파일로 저장합니다
help-check-watch = 코드를 저장할 때마다 다시 채점합니다
help-check-hint = 어디까지 알려 줄지 정합니다: 반례(input), 원인(cause), 잘못된 줄(line), 고치는 방법(fix). --json과 함께 쓰면 기본값은 fix입니다
help-check-details =
    예:
      gridwise check 12100 my.py
      gridwise check 이미지프로세싱 Main.java --watch
      gridwise check 12100 과제 --csv 결과.csv
      gridwise check 13460 my.py --problems testcase-ac
      gridwise check 12094 -- ruby my.rb

    내 코드와 문제 폴더의 코드를 내 컴퓨터에서 내 권한으로 그대로 실행합니다. 믿을 수 있는 코드만 채점하세요.

help-init = 직접 고른 문제를 채점할 수 있도록 문제 폴더를 만듭니다
help-init-usage = gridwise init [옵션] <문제폴더>
help-init-folder = 문제 폴더. 없으면 새로 만들고, 이미 있는 파일은 덮어쓰지 않습니다
help-init-reference = 정답 코드. 문제 폴더에 복사해 두고 정답을 구하는 데 씁니다
help-init-details =
    예:
      gridwise init 3주차 --reference 맞은코드.py

help-gen = 테스트 케이스를 정답과 함께 만듭니다
help-gen-usage = gridwise gen [옵션] <문제>
help-gen-count = 케이스의 개수 [기본값: -o가 있으면 20, 없으면 1]
help-gen-output = 이 폴더에 .in 파일과 .out 파일을 쌍으로 만듭니다 [기본값: 입력만 화면에 출력]

help-show = 풀이 과정을 터미널, 웹 페이지, 그림으로 한 단계씩 보여 줍니다
help-show-usage = gridwise show [옵션] <문제> [파일]
help-show-output = 웹 페이지(.html), 움직이는 그림(.gif), 단계별 그림(.png)으로 저장합니다
help-show-steps = A번째부터 B번째까지의 단계(쿼리, 연산, 이동)만 보여 줍니다. 1부터 셉니다
help-show-moves = 2048 전용. 이 횟수 안에 가장 큰 블록을 만드는 최단 과정을 보여 줍니다 [기본값: 5]
help-show-play = 2048 전용. 최단 과정 대신 여기에 적은 순서대로 이동합니다
help-show-connectivity = fill 전용. 이웃의 범위: 상하좌우(4), 대각선 포함(8) [기본값: 4]
help-show-details =
    예:
      gridwise show fill input.txt
      gridwise show 판데믹 input.txt --steps 4..8 -o 그림.png
      gridwise show 2048 input.txt --play LURD -o 이동.gif

    키: Space 재생, ←/→ 한 장면, PgUp/PgDn 한 단계, Home/End 처음과 끝, +/- 속도,
    wasd 스크롤, z 확대/축소, q 종료

help-paint = 이미지 파일에서 이어진 영역을 칠합니다
help-paint-usage = gridwise paint [옵션] <이미지> -o <결과파일> <--at X,Y=색 | --ops 파일>...
help-paint-image = PNG, JPEG, GIF, BMP, TIFF, WebP, PNM 파일
help-paint-output = 결과를 저장할 파일. 형식은 확장자를 따르며, 원본과 같은 파일이어도 됩니다
help-paint-at = 이 점에서부터 이 색으로 칠합니다. edge=색이라고 쓰면 네 가장자리에서부터 칠합니다. 여러 번 쓸 수 있습니다
help-paint-ops = --at을 적용한 뒤 이 파일에 적힌 대로 칠합니다. 한 줄에 `X Y 색` 하나씩 적습니다
help-paint-tolerance = 허용 오차(0~255). 선택한 픽셀과의 차이가 채널마다 이 값 이하이면 같은 색으로 봅니다. 모든 색을 숫자 하나(밝기, 레이블, 팔레트 번호)로 적었거나 이미지가 실수형 또는 16비트 초과라면 0~255가 아니라 파일에 저장된 값 그대로 비교합니다 [기본값: 0]
help-paint-border = 이 색을 경계로 삼아, 경계에 닿을 때까지 색에 상관없이 칠합니다. 허용 오차도 이 색을 기준으로 합니다
help-paint-floating = 각 픽셀을 바로 옆 픽셀과 비교해서, 서서히 변하는 색도 따라가며 칠합니다
help-paint-within = 이 이미지(원본과 같은 크기)에서 검은색도 아니고 완전히 투명하지도 않은 곳에만 칠합니다
help-paint-gap = 폭이 이 픽셀 수 이하인 틈으로는 새어 나가지 않습니다 [기본값: 0]
help-paint-grow = 영역에서 이 거리 안에 있는 픽셀까지 넓혀서 칠합니다 [기본값: 0]
help-paint-everywhere = 이어져 있지 않아도, 선택한 픽셀과 색이 같은 픽셀을 모두 칠합니다
help-paint-match = 선택한 픽셀의 색 대신 이 색을 기준으로 비교합니다
help-paint-soft = 경계를 부드럽게 칠합니다. 선은 그대로 남고, 배경을 지워도 테두리에 배경색이 남지 않습니다
help-paint-details =
    X는 열, Y는 행이고 둘 다 0부터 셉니다. 색은 CSS처럼 red, #f00, #ff000080 등으로 적습니다.
    숫자만 쓰면 회색 값, 레이블, 팔레트 번호로 그대로 저장합니다.

    예:
      gridwise paint map.png -o map.png --at 120,45=tomato
      gridwise paint photo.jpg -o cut.png --at edge=transparent --tolerance 20 --soft
      gridwise paint lines.png -o coloured.png --ops fills.csv --border black --gap 3

help-completions = 셸의 자동 완성 스크립트를 출력합니다
help-completions-usage = gridwise completions [옵션] <셸>
help-completions-shell = bash, elvish, fish, powershell, zsh 중 하나

help-man = man 페이지를 출력하거나 파일로 만듭니다
help-man-usage = gridwise man [옵션]
help-man-output = 이 폴더에 명령별 페이지를 만듭니다 [기본값: 기본 페이지만 화면에 출력]

help-help = 이 도움말이나 각 명령의 도움말을 보여 줍니다
help-help-usage = gridwise help [옵션] [명령]
help-help-command = 도움말을 볼 명령

## A command line that makes no sense.

usage_unknown_argument = 알 수 없는 인자입니다: '{ $argument }'
usage_unknown_command = '{ $command }' 명령은 없습니다
usage_missing = 다음 인자가 빠졌습니다: { $arguments }
usage_no_value = '{ $argument }'에 값을 적어야 합니다
usage_needless_value = '{ $argument }' 옵션에는 값('{ $value }')을 붙일 수 없습니다
usage_invalid_value = '{ $argument }'의 값('{ $value }')이 잘못되었습니다. { $reason }
usage_conflict = 다음 두 인자는 함께 쓸 수 없습니다: '{ $argument }', '{ $other }'
usage_repeated = '{ $argument }' 옵션은 한 번만 쓸 수 있습니다
usage_not_unicode = 인자에 유니코드가 아닌 글자가 있습니다
usage_other = 인자가 올바르지 않습니다
usage_suggestion = 혹시 '{ $name }' 아닌가요?
usage_see_help = 자세한 설명을 보려면 '--help'를 붙이세요.

value_unknown = pandemic, fill, 2048 가운데 하나나 실수의 이름을 적으세요
value_choices = 쓸 수 있는 값: { $choices }
value_number = { $least } 이상 { $most } 이하의 정수여야 합니다
value_number_from = { $least } 이상의 정수여야 합니다
value_seconds = 2나 0.5처럼 초 단위의 숫자여야 합니다
value_positive_seconds = 0초보다 길어야 합니다
value_letter = { $place }번째 글자가 `{ $letter }`입니다. L, R, U, D 중 하나여야 합니다
value_fill = 10,20=red처럼 X,Y=색 형식이거나 edge=색 형식이어야 합니다
value_coordinate = 좌표는 0 이상의 정수여야 하는데 `{ $text }`입니다
value_colour = red, #f00, #ff000080, rgb(255, 0, 0) 같은 색이어야 합니다
value_tolerance = 0 이상의 숫자여야 합니다
