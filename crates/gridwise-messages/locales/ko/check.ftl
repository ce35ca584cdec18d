## Before a check, and while it runs.

check_unknown_language = { $name } 파일의 언어를 알 수 없습니다. { $extensions } 파일이 아니라면 `--` 뒤에 실행 명령을 적으세요
check_no_toolchain = { $language } 코드를 채점하려면 `{ $tool }` 명령이 필요한데 PATH에서 찾지 못했습니다. { $advice }
install_from = 다음 주소에서 받아 설치하세요: { $address }
install_jdk = https://adoptium.net 같은 곳에서 JDK를 설치하세요
install_c = macOS에서는 `xcode-select --install` 명령으로, Windows에서는 MSYS2의 MinGW(https://www.msys2.org)로, Linux에서는 `apt install g++` 명령으로 설치할 수 있습니다
check_cannot_run = `{ $program }` 명령을 실행할 수 없습니다: { $cause }
check_broken_toolchain = 이 컴퓨터에서 `{ $tool }` 명령이 제대로 동작하지 않습니다. 작성한 코드의 문제는 아닙니다. 설치가 잘못된 경우: { $advice }
check_needs_gcc = 이 코드는 Visual Studio 컴파일러가 지원하지 않는 기능(가변 길이 배열 등)을 씁니다. 채점 서버의 GCC는 이 기능을 지원합니다. 채점하려면 MSYS2의 MinGW(https://www.msys2.org)로 GCC를 설치하세요
check_no_temporary_files = 임시 폴더({ $folder })를 사용할 수 없습니다: { $cause }. 다른 폴더를 쓰려면 { $variable } 환경 변수를 설정하세요
check_no_room = 임시 폴더({ $folder })에 남은 공간이 부족합니다. 채점하려면 { $mebibytes } MiB가 필요합니다. 공간을 확보하거나 { $variable } 환경 변수로 다른 폴더를 지정하세요
check_report_is_a_page = --report 옵션은 웹 페이지를 만듭니다. 파일 이름({ $name })이 .html로 끝나야 합니다
check_for_one_file = { $flag } 옵션은 파일 하나를 채점할 때만 쓸 수 있습니다
check_table_over_source = --csv 옵션에 적은 이름({ $name })은 소스 파일 이름이라 코드를 덮어쓰게 됩니다. 결과.csv 같은 이름을 적으세요
check_no_cases = { $folder } 폴더에 .in 파일이 없습니다
check_case_past_limits = { $name } 파일은 문제의 제한을 벗어납니다. 제한: { $limits }
check_case_answer_ignored = { $name } 파일의 내용은 정답이 아니므로 무시합니다
check_report_written = 채점 결과를 { $name } 파일에 저장했습니다
watch_no_file = --watch 옵션에는 지켜볼 파일이 필요한데, 명령에 파일 이름이 없습니다
watch_waiting = 파일을 저장하면 다시 채점합니다. 끝내려면 Ctrl-C를 누르세요.
watch_saved = 파일이 바뀌었습니다. 다시 채점합니다.

phase_building = 컴파일 중
phase_generating = 테스트 케이스를 만드는 중
phase_running = 채점 중: { $stage ->
        [own] 직접 넣은 케이스
        [edge] 경계 케이스
        [random] 무작위 케이스
        [tight] 까다로운 케이스
       *[largest] 가장 큰 케이스
    } { $done }/{ $total }
phase_diagnosing = 반례를 찾았습니다. 원인을 찾는 중
phase_guarding = 모두 통과했습니다. 정의되지 않은 동작이 있는지 확인하는 중
phase_locating = 잘못된 줄을 찾는 중
phase_editing = 코드를 조금씩 고쳐 보는 중
phase_proving = 고친 코드를 다시 채점하는 중
phase_shrinking = 반례를 찾았습니다. 더 작게 줄이는 중

## The report. The verdicts are Baekjoon's own words.

verdict_passed = 맞았습니다!!
verdict_wrong_answer = 틀렸습니다
verdict_runtime_error = 런타임 에러
verdict_time_limit = 시간 초과
verdict_memory_limit = 메모리 초과
verdict_output_limit = 출력 초과
verdict_compile_error = 컴파일 에러

report_passed =
    { $verdict } 테스트 케이스 { $cases }개를 모두 통과했습니다 (시드 { $seed }).
    최대 실행 시간은 { $seconds }초입니다.
report_failed = { $verdict } ({ $number }번째 테스트 케이스, 시드 { $seed })
report_slow = 답은 맞지만 느립니다. { $seconds }초 걸린 케이스가 있는데, 이 문제의 시간 제한은 { $language } 기준 { $limit }초입니다
report_slow_in_some_language = 답은 맞지만 느립니다. { $seconds }초 걸린 케이스가 있는데, 이 문제의 시간 제한은 { $limit }초입니다 (느린 언어에는 추가 시간이 있습니다)
report_slow_for_any_judge = 답은 맞지만 느립니다. { $seconds }초 걸린 케이스가 있습니다. 이 문제의 정확한 시간 제한은 알 수 없지만, 보통은 몇 초 정도입니다
report_layout = 값은 모두 맞지만, 줄을 바꾼 위치가 정답과 다릅니다. 백준은 줄바꿈과 공백을 구분하지 않지만 다른 채점 사이트에서는 틀릴 수 있습니다
report_compiler_said = 컴파일러 메시지:
report_compiler_over_limit = 컴파일 도중에 시간 제한이나 메모리 제한을 넘었습니다.
report_input_minimal = 반례 (최대한 줄였습니다):
report_input_not_minimal = 반례 (더 작은 반례가 있을 수도 있습니다):
report_input_not_shrunk = 반례 (줄이지 못했습니다):
report_cannot_shrink = 반례를 줄이려면 문제 폴더에 검증기(validator)나 `random` 모듈을 쓰는 Python 생성기가 있어야 합니다.
report_origin = { $origin }입니다.
report_origin_cut = { $origin }을 줄여서 얻은 반례입니다.
report_grid = { $rows } × { $columns } 격자
report_one_right_answer = 정답 예시
report_refused = 정답이 여러 개일 수 있는 문제(스페셜 저지)입니다. 체커가 내 출력을 오답으로 판정했습니다.
report_checker_said = 체커 메시지:
report_misspaced = 문자는 모두 맞지만 { $line }번째 줄의 공백이 정답과 다릅니다.
report_saved = 반례를 정답과 함께 저장했습니다: { $name }
report_more_lines = ({ $count }줄 생략)
report_expected = 정답
report_actual = 내 출력
report_stderr = 에러 출력(stderr):
report_partly_shown = 달라지는 곳 주변만 표시했습니다. 전체는 --json 옵션으로 볼 수 있습니다.
report_answer_at_start = 정답 { JOSA($tile, "은", "는") } 처음부터 보드에 있는 블록입니다.
report_answer_in_one_move = { $way ->
        [left] 왼쪽으로
        [right] 오른쪽으로
        [up] 위로
       *[down] 아래로
    } 한 번 밀면 정답 { JOSA($tile, "이", "가") } 됩니다.
report_answer_reached_by = { $moves } 순서로 밀면 정답 { JOSA($tile, "이", "가") } 됩니다 (L 왼쪽, U 위, R 오른쪽, D 아래).
report_mistake = 실수: { $id }
report_answers_are_right = 답 자체는 맞습니다.
report_cause_unknown = 원인을 찾지 못했습니다
report_cause_unknown_details = gridwise가 아는 실수 유형 중에는 이 코드의 동작과 정확히 들어맞는 것이 없습니다.
report_resized = 코드가 느려서 큰 케이스 { $count }개는 크기를 줄이거나 빼고 채점했습니다. 실제 채점에서는 시간 초과가 날 가능성이 큽니다. 줄이지 않고 채점하려면 --time-limit 옵션으로 시간 제한을 직접 정하세요
report_unstable = 같은 입력인데 실행할 때마다 결과가 다릅니다. 초기화하지 않은 변수, 배열 범위를 벗어난 인덱스, 난수, 스레드를 확인해 보세요
report_undefined = 운이 좋아서 통과했습니다. 정의되지 않은 동작(undefined behavior)이 있어서 실제 채점에서는 틀릴 수 있습니다
report_cut_short = 원인을 찾다가 시간이 모자라거나 중단되어 끝까지 살펴보지 못했습니다. 찾지 못한 실수나 틀린 줄이 있을 수 있고, 다른 컴퓨터에서는 더 찾아낼 수도 있습니다
report_passes_with_more_stack = 스택을 넉넉히 주면 통과합니다. 이 문제의 채점 서버가 스택을 얼마나 주는지는 알 수 없어서, 실제로는 통과할 수도 있고 아닐 수도 있습니다.
report_fails_with_more_stack = 스택을 넉넉히 주어도 통과하지 못합니다.
report_more = 다른 실수도 있습니다
report_more_on_this_input = 위에서 짚은 실수도 코드에 있지만, 이 반례에서 틀린 것은 또 다른 실수 때문입니다.
report_more_on_other_inputs = 다른 이유로 틀리는 입력도 있습니다. 위에서 짚은 실수부터 고치고 다시 채점해 보세요.
report_wrong_move = { $way ->
        [left] 왼쪽으로
        [right] 오른쪽으로
        [up] 위로
       *[down] 아래로
    } 이동한 결과가 규칙과 다릅니다:
report_wrong_step = { $step }번째 { $problem ->
        [pandemic] 쿼리
       *[fill] 연산
    }({ $row }행 { $column }열)의 결과가 규칙과 다릅니다:
report_own_route = 내 코드는 이렇게 밀어서 { JOSA($tile, "을", "를") } 만듭니다:
report_mistakes_route = 이 실수가 있는 코드는 이렇게 밀어서 { JOSA($tile, "을", "를") } 만듭니다:
report_function = { $name } { $start }~{ $end }번째 줄: { $function } 함수
report_move_before = 시작
report_move_due = 올바른 결과
report_move_made = 내 결과
report_place = { $name } { $line }번째 줄
report_on_line = { $line }번째 줄: { $words }
report_findings = 단서:
report_fix_known = 고치는 방법을 찾았습니다. 먼저 직접 고쳐 보세요. 고친 코드는 `--hint fix` 옵션으로 볼 수 있습니다.
report_fix = 이렇게 고치면 통과합니다 (다른 시드로도 확인했습니다):
report_watch = 과정을 한 단계씩 보려면:
report_watch_saved = 반례를 정답과 함께 저장했습니다. 과정을 한 단계씩 보려면:
report_watch_after_saving = 과정을 한 단계씩 보려면 `--save 폴더` 옵션을 붙여 다시 채점한 뒤 다음을 실행하세요:
report_saved_file = 폴더/이름.in

unsearched_command = 실행 명령만으로는 코드를 읽을 수 없어서 틀린 줄 찾기를 건너뛰었습니다. 줄까지 찾으려면 소스 파일을 지정해서 채점하세요
unsearched_language = gridwise는 { $language } 코드를 고쳐 볼 수 없어서 틀린 줄 찾기를 건너뛰었습니다
unsearched_too_large = 코드가 너무 길거나 중첩이 깊어서 틀린 줄 찾기를 건너뛰었습니다. 풀이에 쓰지 않는 부분을 지우고 다시 채점해 보세요
unsearched_files = 틀린 줄 찾기를 건너뛰었습니다. 줄을 찾으려면 코드를 조금씩 고쳐서 실행해야 하는데, 그러면 { $line }번째 줄의 `{ $name }` 때문에 컴퓨터에 있는 다른 파일이 바뀌거나 지워질 수 있습니다. 그 부분을 지우고 다시 채점해 보세요
unsearched_system = 틀린 줄 찾기를 건너뛰었습니다. 줄을 찾으려면 코드를 조금씩 고쳐서 실행해야 하는데, 그러면 { $line }번째 줄의 `{ $name }` 때문에 다른 프로그램이나 네트워크에 영향을 줄 수 있습니다. 그 부분을 지우고 다시 채점해 보세요
unsearched_writes_outside = 틀린 줄 찾기를 건너뛰었습니다. 고쳐서 실행해 보는 코드는 임시 폴더에만 파일을 쓸 수 있는데, 이 코드는 다른 곳에 파일을 씁니다. 파일을 쓰는 부분을 지우고 다시 채점해 보세요

differs_word = { $line }번째 줄의 { $place }번째 값: 정답은 { $expected }인데 출력은 `{ $actual }`입니다.
differs_answer = 정답은 { $expected }인데 출력은 `{ $actual }`입니다.
differs_unseen = 눈에 보이지 않는 문자(BOM, 특수 공백, UTF-16의 널 바이트)가 섞여 있습니다. 채점은 바이트 단위로 비교하므로 ASCII 문자만 출력하세요.
differs_empty = 아무것도 출력하지 않았습니다.
differs_missing = { $line }번째 줄의 { $place }번째 값이 나오기 전에 출력이 끝났습니다.
differs_extra = 정답 뒤에 다른 내용(`{ $actual }`)을 더 출력했습니다.
differs_rows = 값은 맞지만 행의 길이가 다릅니다. 각 행의 길이가 정답은 { $expected }인데 출력은 { $actual }입니다.

symptom_returned_nothing = 내 코드가 낸 답이 `{ $actual }`입니다. 결과를 반환하지 않고 끝나는 함수가 있습니다.
symptom_answered_first = 정답은 출력했지만, 종료 코드가 0이어야 통과합니다.
symptom_needs_int_main = C에서는 `int main`으로 선언하세요.
symptom_exit_code = 프로그램이 종료 코드 { JOSA($code, "으로", "로") } 끝났습니다.
symptom_killed = 운영체제가 프로그램을 강제로 종료했습니다 ({ $name }).
symptom_invalid_access = 잘못된 메모리에 접근해서 비정상 종료되었습니다 ({ $name }).
symptom_illegal_instruction = 잘못된 CPU 명령어를 실행해서 비정상 종료되었습니다 ({ $name }). 함수에 `return`이 빠졌을 때 흔히 생깁니다.
symptom_abort = 프로그램이 abort로 비정상 종료되었습니다 ({ $name }).
symptom_division_by_zero = 0으로 나누어서 비정상 종료되었습니다 ({ $name }).
symptom_stack_overflow = 스택 오버플로가 나서 비정상 종료되었습니다 ({ $name }).
symptom_out_of_time = { $seconds }초가 지나도 끝나지 않았습니다.
symptom_may_be_slow = 큰 케이스에서 비슷한 입력보다 훨씬 오래 걸렸습니다. 시간 제한은 --time-limit 옵션으로 직접 정할 수 있습니다.
symptom_out_of_memory = 프로그램이 메모리를 너무 많이 썼습니다. 케이스 하나에 { $mebibytes } MiB까지 쓸 수 있습니다.
symptom_too_much_output = 출력이 { $mebibytes } MiB를 넘었습니다. 앞부분은 다음과 같습니다:

## The report's page. A $step is a query, an operation or a move.

page_own_run = 실제 실행 결과
mistakes_one = { $id }
mistakes_both = { $first } 및 { $second }
flawed_start = 시작
flawed_finishes = { $step }번째 { $problem ->
        [pandemic] 쿼리를
       *[fill] 연산을
    } 마친 뒤
flawed_breaks_down = { $step }번째 { $problem ->
        [pandemic] 쿼리
       *[fill] 연산
    }에서 { $how ->
        [leaves] 배열 범위를 벗어납니다
        [loops] 무한 루프에 빠집니다
        [stalls] 같은 픽셀을 너무 많이 방문해서 시간 안에 끝나지 않습니다
       *[overflows] 스택 오버플로가 납니다
    }
flawed_moves = { $step }번째 이동: { $toward }
flawed_moves_wrongly = { $step }번째 이동: { $toward } (틀림)
flawed_moves_after = { $step }번째 이동: { $toward } (앞서 시도한 { $others } 이동을 되돌리지 않은 상태)
flawed_never_tries = 여기서 { $toward } 이동은 시도하지 않습니다
flawed_answers = { $caption }. 답으로 { JOSA($tile, "을", "를") } 출력합니다

## Code that was pasted from a web page.

pasted_spaces = 코드에 특수 공백이 섞여 있습니다
pasted_invisible = 코드에 보이지 않는 문자가 섞여 있습니다
pasted_quotes = 코드에 둥근 따옴표가 섞여 있습니다
pasted_signs = 코드에 모양만 비슷한 기호가 섞여 있습니다
advice_pasted_spaces = 줄바꿈 없는 공백(NBSP) 같은 특수 공백({ $codes })이 { $count }개 있습니다. 처음 나오는 곳은 { $line }번째 줄 { $column }번째 글자입니다. 블로그에서 코드를 복사하면 딸려 오는 문자로, 보기에만 일반 공백과 같습니다. 편집기에서 ^ 표시된 공백 하나를 선택하고 바꾸기(Ctrl+H, Mac은 Option+Cmd+F)를 열어 모두 일반 공백으로 바꾸세요.
advice_pasted_invisible = 폭이 없어서 보이지 않는 문자({ $codes })가 { $count }개 있습니다. 처음 나오는 곳은 { $line }번째 줄 { $column }번째 글자입니다. 블로그에서 코드를 복사하면 딸려 오는 문자입니다. ^ 표시된 곳의 앞뒤를 함께 지우고 다시 입력하세요.
advice_pasted_quotes = 둥근 따옴표가 { $count }개 있습니다. 처음 나오는 곳은 { $line }번째 줄 { $column }번째 글자입니다. 블로그나 워드프로세서가 따옴표를 자동으로 바꾼 것입니다. 키보드로 입력하는 따옴표로 바꾸세요: { $changes }
advice_pasted_signs = 키보드의 기호와 모양만 비슷한 문자가 { $count }개 있습니다. 처음 나오는 곳은 { $line }번째 줄 { $column }번째 글자입니다. 키보드로 입력하는 기호로 바꾸세요: { $changes }

## Code that builds in Visual Studio alone.

advice_secure_function = `{ $name }` 함수는 Visual Studio에만 있고 채점용 컴파일러에는 없습니다. `{ $standard }` 함수로 바꾸세요. 첫 줄에 `#define _CRT_SECURE_NO_WARNINGS`를 넣으면 Visual Studio에서도 컴파일됩니다.
advice_no_main = `main` 함수가 없습니다. C 코드는 표준 입력을 읽고 답을 출력해야 합니다. `gridwise new` 명령으로 입출력이 갖춰진 시작 코드를 만들 수 있습니다.
advice_void_main = `void main`은 Visual Studio에서만 컴파일됩니다. `int main`으로 바꾸세요.
advice_local_header = `{ $name }` 헤더는 Visual Studio 프로젝트나 Windows에만 있고 채점 환경에는 없습니다. 그 `#include` 줄을 지우세요.
advice_cpp_as_c = C++ 코드인데 확장자가 .c라서 C로 컴파일됩니다. 확장자를 .cpp로 바꾸세요.

## Several programs at once.

class_no_files = { $folder } 폴더에 소스 파일({ $extensions })이 없습니다
class_checking = 채점 중: { $done }/{ $total }
class_diagnosing = 원인을 찾는 중: { $done }/{ $total }
class_verdict = { $name }: { $verdict }
class_stopped = 채점하기 전에 멈췄습니다
class_summary = { $total }개 중 { $passed }개가 맞았습니다.
class_commonest = 자주 나온 실수:
class_explain = 실수 설명은 `gridwise explain { $id }` 명령으로, 반례는 파일을 하나씩 채점해서 볼 수 있습니다.
column_file = 파일
column_verdict = 결과
column_mistake = 실수
column_line = 줄
column_time = 시간(초)
column_note = 비고
column_input = 반례
column_expected = 정답
column_actual = 출력
cell_too_long = (너무 길어서 생략: --save 옵션으로 저장하세요)
class_reports_written = 채점 결과 페이지를 만들었습니다. { $name } 파일을 여세요
verdict_none = 채점 안 됨
note_slow = 느림
note_unstable = 실행할 때마다 결과가 다름
note_undefined = 운이 좋아서 통과
note_cut_short = 원인을 찾다가 멈춤
note_layout = 줄바꿈 위치가 다름
note_not_searched = 틀린 줄 찾기 건너뜀
check_other_language = gridwise는 { $language } 코드를 직접 실행하지 못합니다. { $name } 파일은 `--` 뒤에 실행 명령을 적어서 채점하세요(필요하면 먼저 빌드하세요)
note_more = 다른 실수도 있음
