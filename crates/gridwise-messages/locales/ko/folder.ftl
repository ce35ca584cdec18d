## Finding a problem.

problem_unknown = `{ $name }` 문제를 찾을 수 없습니다. 내장 문제({ $names })도 아니고, `correct`로 시작하는 정답 코드가 든 폴더도 아닙니다. 문제 모음에서 찾으려면 `--problems 폴더` 옵션을 붙이세요
problem_is_a_file = { $name } 파일은 문제가 아니라 소스 코드입니다. `gridwise check 13460 my.py`처럼 문제를 먼저 적으세요
collection_no_match = { $collection } 폴더에는 번호나 제목이 `{ $name }`인 문제가 없습니다
collection_several = { $collection } 폴더에 `{ $name }`에 해당하는 문제가 여러 개 있습니다. 그중 하나의 번호나 경로를 적으세요
flag_for_folders = { $flag } 옵션은 폴더로 된 문제에만 쓸 수 있습니다. { $problem } 문제에는 쓸 수 없습니다
quote_similar = 제목이 비슷한 문제:
quote_matches = 해당하는 문제:

## A folder that cannot be checked.

folder_no_reference = { $folder } 폴더에 정답 코드가 없습니다. 문제 폴더가 맞다면 correct.py처럼 이름이 `correct`로 시작하는 정답 코드를 넣으세요. 채점할 코드는 문제 뒤에 적습니다
folder_no_inputs = { $folder } 폴더에 채점할 입력이 없습니다. generator.py 같은 생성기나 .in 파일을 넣으세요
folder_no_checker = { $name } 파일에 정답이 여러 개인 문제(isSpecialJudge)라고 적혀 있는데 체커(checker)가 없습니다. 이대로는 맞는 코드도 틀렸다고 할 수 있어서 채점하지 않습니다
folder_bad_yaml = { $name } 파일을 문제 설정으로 읽을 수 없습니다: { $cause }. `timeLimitMs: 2000`, `title: "3주차"`처럼 쌍점 뒤를 한 칸 띄우고 단위 없이 적으세요
folder_misspelt_key = { $name } 파일의 `{ $key }` 항목을 알 수 없습니다. 제한은 `timeLimitMs`와 `memoryLimitMb`로 적으세요
folder_unknown_tag = { $name } 파일에 적힌 { $file }의 언어(`{ $tag }`)는 지원하지 않습니다. cpp17, c11, python3, pypy3, java 등을 쓸 수 있습니다
folder_unknown_language = { $name } 파일은 gridwise가 지원하지 않는 언어로 작성되었습니다
folder_two_of_a_kind = { $name } 파일과 { $other } 파일의 역할이 같습니다. 둘 중 하나만 남기세요
folder_file_too_large = { $name } 파일이 { $mebibytes } MiB보다 큽니다
folder_no_testlib = { $name } 파일에 testlib.h가 필요한데, 문제 폴더에도 상위 폴더의 third_party/testlib에도 없습니다. https://github.com/MikeMirzayanov/testlib 에서 받으세요
folder_unfilled_starter = { $name } 파일에 `gridwise init`이 넣은 `raise` 줄이 남아 있습니다. 그 줄을 지우고 TODO 자리에 코드를 쓰세요
folder_unfilled_validator = { $name } 파일에 `gridwise init`이 넣은 `raise` 줄이 남아 있습니다. 그 줄을 지우고 TODO 자리에 코드를 쓰거나, 검증기 없이 채점하려면 파일을 지우세요
folder_own_case_rejected = { $name } 파일이 문제의 검증기를 통과하지 못했습니다

## A fault of the problem's own programs.

folder_cannot_run = 문제 폴더의 { $name } 파일을 실행할 수 없습니다: { $cause }
folder_does_not_build = 문제 폴더의 { $name } 파일이 컴파일되지 않습니다. 내 코드의 잘못은 아닙니다
folder_build_over_limit = 문제 폴더의 { $name } 파일을 컴파일하다가 시간 제한이나 메모리 제한을 넘었습니다. 내 코드의 잘못은 아닙니다
folder_program_failed = 문제 폴더의 { $name } 파일에 { $origin }을 넣었더니 { $ending }. 내 코드의 잘못은 아닙니다
folder_generator_failed = 문제 폴더의 { $name } 파일이 시드 { $seed }에서 실패했습니다. { $ending }. 내 코드의 잘못은 아닙니다
folder_single_failed = 문제 폴더의 { $name } 파일이 실패했습니다. { $ending }. 내 코드의 잘못은 아닙니다
folder_silent_generator = 문제 폴더의 { $name } 파일이 아무것도 출력하지 않습니다. 생성기는 입력을 표준 출력으로 내보내야 합니다
folder_all_rejected = 생성한 입력이 하나도 { $name } 검증기를 통과하지 못했습니다. 검증기나 생성기가 잘못되었습니다. 아래는 { $origin }입니다
folder_contradiction = { $origin }에서 정답 코드({ $name })의 출력이 저장된 정답({ $file })과 다릅니다. 내 코드의 잘못은 아닙니다
folder_references_disagree = { $origin }에서 두 정답 코드({ $name }, { $other })의 출력이 서로 달라 정답을 알 수 없습니다
folder_unstable_reference = { $origin }에서 정답 코드({ $name })의 출력이 실행할 때마다 달라 정답을 알 수 없습니다
folder_checker_rejects_reference = { $origin }에서 체커({ $name })가 정답 코드({ $reference })의 출력마저 틀렸다고 합니다. 내 코드의 잘못은 아닙니다
folder_checker_threw = { $origin }에서 체커({ $name })가 예외로 멈춰 채점하지 못했습니다. 출력 형식이 어긋나면 예외를 잡아 종료 코드 1로 끝나도록 체커를 고치세요
ending_exit_code = 종료 코드 { JOSA($code, "으로", "로") } 끝났습니다
ending_killed = 비정상 종료되었습니다 ({ $name })
ending_out_of_time = { $seconds }초가 지나도 끝나지 않았습니다
ending_out_of_memory = 메모리를 { $gibibytes } GiB 넘게 썼습니다
ending_too_much_output = 출력이 { $mebibytes } MiB를 넘었습니다
quote_input = 입력:
quote_output = 체커가 받은 출력:
quote_while_checking = 채점하던 파일:
quote_of = { $name }:
quote_reason = 이유:

## Warnings.

folder_some_rejected = { $name }에서 나온 입력 { $total }개 중 { $count }개는 검증기를 통과하지 못해 건너뛰었습니다: { $reason }
folder_fixed_rejected = { $name } 파일이 검증기를 통과하지 못했지만 그대로 채점에 씁니다: { $reason }
folder_constant_generator = { $name } 파일이 시드를 바꿔도 같은 입력만 출력합니다. 첫 번째 명령줄 인자를 난수의 시드로 쓰게 고치세요
folder_unrepeatable_generator = { $name } 파일이 같은 시드에서도 매번 다른 입력을 출력해서 케이스를 재현할 수 없습니다. 첫 번째 명령줄 인자를 난수의 시드로 쓰게 고치세요
folder_passed_over = { $name } 파일은 gridwise가 지원하지 않는 언어로 작성되어 건너뜁니다
folder_unusable_reference = { $name } 파일이 컴파일되지 않거나 정상적으로 끝나지 않아, 정답을 다시 확인하는 데 쓰지 못했습니다
folder_misread = 정답 코드({ $name })가 문제 폴더의 입력 중 일부를 제대로 읽지 못해서, 그 입력은 채점에서 뺐습니다
folder_lax_checker = 체커({ $name })가 엉뚱한 출력도 정답으로 인정해서 틀린 코드가 통과할 수 있습니다. 두 번째 인자로 받은 파일이 오답이면 종료 코드 1로 끝나야 합니다
folder_misspelt = { $name } 파일은 쓰지 않습니다. 파일 이름이 correct, generator, singlegen, validator, checker 중 하나로 시작해야 합니다
cache_damaged = 캐시 파일({ $name })이 손상되어 새로 만들었습니다
cache_unusable = 캐시 폴더({ $folder })에 쓸 수 없어 채점이 느려집니다: { $cause }. 다른 폴더를 쓰려면 { $variable } 환경 변수를 설정하세요
gen_too_few = 이 문제에서는 서로 다른 케이스를 { $count }개만 만들 수 있었습니다

## Where an input came from. Each is a noun phrase that ends in 입력.

origin_file = { $name } 파일의 입력
origin_generator = { $name }에 시드 { JOSA($seed, "을", "를") } 주어 만든 입력
origin_single = { $name } 파일이 출력한 입력
origin_no_input = 빈 입력
origin_edge = gridwise가 만들고 검증기로 확인한 경계값 입력
origin_largest = gridwise가 만들고 검증기로 확인한 최대 크기 입력
origin_caveat = 실제 채점 데이터에는 이런 입력이 없을 수도 있습니다. 여기서는 { $name }의 출력을 정답으로 삼았습니다.

## `init`.

init_other_reference = 다른 정답 코드({ $name })가 이미 있어서 그대로 두었습니다. 그 파일을 먼저 지우거나 --reference 옵션을 빼세요
init_wrote = 만든 파일: { $name }
init_kept = 그대로 둔 파일: { $name }
init_no_reference = 이름이 `correct`로 시작하는 정답 코드를 폴더에 넣으세요.
init_next =
    TODO라고 적힌 부분을 채운 다음 이렇게 해 보세요.
      입력 보기:  { $generate }
      채점하기:   { $check }
starter_generator =
    무작위 입력 하나를 출력하는 생성기입니다. gridwise가 시드를 바꿔 가며 수백 번 실행합니다.
    입력은 작게 만드세요. 버그는 대부분 작은 입력에서도 드러나고, 작아야 읽기도 쉽습니다.
starter_generator_todo =
    TODO: 아래 `raise` 줄을 지우고, 문제의 입력 형식대로 출력하는 코드를 쓰세요.
    난수는 `random` 모듈로만 만드세요. 한 자리 수로 된 N×M 격자라면 이렇게 씁니다.
starter_validator =
    입력 하나를 읽어서, 문제의 조건에 어긋나면 실패하는 검증기입니다. 검증기가 있으면 gridwise가
    반례를 더 작게 줄이고, 가장 작은 입력과 가장 큰 입력도 시험합니다. 필요 없으면 지워도 됩니다.
starter_numbers = `least` 이상 `most` 이하의 정수 `count`개가 있는 한 줄을 읽습니다.
starter_word = `letters`의 문자로만 이루어지고 길이가 `shortest` 이상 `longest` 이하인 한 줄을 읽습니다.
starter_validator_todo =
    TODO: 아래 `raise` 줄을 지우고, `input()` 대신 위의 함수로 입력 전체를 읽는 코드를 쓰세요.
    제한은 문제에 적힌 그대로 쓰고, 문제가 보장하는 조건은 빠짐없이 `assert`로 확인하세요.
    N×M 정수 격자라면 이렇게 씁니다.
starter_metadata = 문제에 적힌 제한입니다. `title: ...` 줄을 추가하면 문제에 제목이 붙습니다.
