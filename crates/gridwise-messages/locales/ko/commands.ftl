## What any command may say.

label_error = 오류
label_warning = 경고
label_note = 참고

cannot_read = { $name }에서 읽을 수 없습니다: { $cause }
cannot_write = { $name }에 쓸 수 없습니다: { $cause }
cannot_write_in = { $folder } 폴더에 쓸 수 없습니다: { $cause }
cannot_use_terminal = 터미널을 사용할 수 없습니다: { $cause }
output_standard = 표준 출력
out_of_memory = 메모리가 부족해서 이 입력을 처리할 수 없습니다. { $mebibytes } MiB를 더 할당받지 못했습니다
flag_of_another_problem = { $flag } 옵션은 { $owner } 문제에만 쓸 수 있습니다. { $problem } 문제에는 쓸 수 없습니다
unknown_output_kind = { $name } 파일을 어떤 형식으로 저장할지 알 수 없습니다. 확장자가 { $extensions }인 파일이어야 합니다
unknown_locale = GRIDWISE_LANG 값(`{ $value }`)을 무시합니다. en 또는 ko만 쓸 수 있습니다
either = { $some } 또는 { $last }

system_not_found = 해당 파일이나 폴더가 없습니다
system_denied = 권한이 없습니다
system_is_a_folder = 파일이 아니라 폴더입니다
system_not_a_folder = 경로 중간에 폴더가 아닌 파일이 있습니다
system_link_loop = 링크가 서로를 가리키고 있어 끝이 없습니다
system_exists = 같은 이름이 이미 있습니다
system_full = 디스크가 가득 찼습니다
system_read_only = 읽기 전용 디스크입니다

## Progress.

progress_reading = 읽는 중
progress_solving = 푸는 중
progress_writing = 쓰는 중
progress_painting = 칠하는 중
progress_working_out = 과정을 계산하는 중
progress_drawing = 그리는 중
progress_writing_cases = 테스트 케이스를 만드는 중
progress_searching = 탐색 중. Ctrl-C를 누르면 지금까지의 최댓값을 출력합니다
progress_searching_past = 탐색 중. Ctrl-C를 누르면 지금까지의 최댓값 { JOSA($tile, "을", "를") } 출력합니다
progress_elapsed = { $seconds }초

## 2048, gen and new.

search_undecided = 탐색을 도중에 멈췄습니다. 아직 방법을 찾지 못했을 뿐, 만들 수 있을지도 모릅니다
search_not_proven = 탐색을 도중에 멈췄습니다. 지금까지 찾은 가장 좋은 결과이며, 정답이 아닐 수 있습니다
wrote_cases = { $folder } 폴더에 테스트 케이스 { $count }개를 만들었습니다
new_unknown_language = { $name } 파일의 언어를 알 수 없습니다. 확장자가 { $extensions }인 파일이어야 합니다
new_exists = { $name } 파일이 이미 있어서 그대로 두었습니다. 다른 이름을 지정하세요
new_written =
    { $name } 파일을 만들었습니다. TODO라고 적힌 부분을 채우세요.
    문제 보기: { $explain }
    채점하기:  { $check }

## paint.

paint_outside = 좌표 { $x },{ JOSA($y, "은", "는") } { $name } 이미지의 범위를 벗어납니다. X는 0부터 { $last_x }까지, Y는 0부터 { $last_y }까지입니다
paint_number_in_colour = { $name } 파일은 컬러 이미지여서 숫자 하나로는 칠할 수 없습니다. red나 #ff0000 같은 색을 지정하세요
paint_number_outside = 숫자만 쓴 색은 { $name } 파일에 그대로 저장되므로 { $least } 이상 { $most } 이하의 정수여야 합니다
paint_number_too_large = { $name } 파일에 저장하기에는 너무 큰 숫자입니다
paint_unknown_header = { $name }, { $line }번째 줄: 머리글의 뜻을 알 수 없어서 각 줄을 X(열), Y(행), 색 순서로 읽습니다
paint_would_lose_work = 원본 파일({ $name })에 덮어쓰면 되살릴 수 없는 정보가 사라집니다. 다른 파일에 저장하세요
paint_floating_match = --floating과 --match를 함께 쓰려면 모두 가장자리에서부터 칠해야 합니다(--at edge=색)
paint_no_fills = 칠할 곳을 하나도 지정하지 않아서 바뀐 것이 없습니다
paint_mask_size = --within 이미지는 원본과 크기가 같아야 합니다. { $mask }: { $mask_width } × { $mask_height }, { $name }: { $width } × { $height }
paint_changed = { $place }: 픽셀 { $pixels }개가 바뀌었습니다
paint_changed_in_all = { $fills }번 칠해서 픽셀 { $pixels }개가 바뀌었습니다
image_unknown = PNG, JPEG, GIF, BMP, TIFF, WebP, PNM 이미지가 아닙니다
image_several_frames = 프레임이 여러 개여서, 첫 프레임만 칠하면 나머지가 사라집니다
image_several_pages = 페이지가 여러 개여서, 첫 페이지만 칠하면 나머지가 사라집니다
image_too_large = { $width } × { $height } 이미지는 너무 큽니다. 픽셀은 { $limit }개까지 다룰 수 있습니다
image_unsupported = gridwise가 읽지 못하는 방식으로 저장된 파일입니다 ({ $words })
image_compression = gridwise가 읽지 못하는 압축 방식({ $name })입니다. 먼저 Deflate나 LZW로 다시 저장하세요
image_colours = gridwise가 칠할 수 없는 색 공간({ $name })입니다. 먼저 RGB로 다시 저장하세요
image_samples = gridwise가 읽지 못하는 픽셀 형식입니다. 모든 밴드의 비트 수가 같고 1~16, 32, 64비트 중 하나여야 합니다
image_sparse = 빈 타일을 생략하고 저장한 파일입니다. 먼저 모든 타일이 들어가도록 다시 저장하세요
image_damaged = 파일이 손상되었거나 중간에 잘렸습니다: { $damage }
image_side_too_long = { $format } 형식은 한 변이 { $limit }픽셀 이하여야 합니다. PNG나 TIFF로 저장하세요
image_unwritable = 이 형식으로는 저장할 수 없는 이미지입니다 ({ $words })
damage_no_pixels = 픽셀이 하나도 없습니다
damage_shorter_than_header = 헤더에 적힌 길이보다 짧습니다
damage_too_few_pixels = 픽셀이 모자랍니다
damage_ends_early = 마지막 청크가 나오기 전에 끝납니다
damage_not_in_palette = 팔레트에 없는 색을 쓰는 픽셀이 있습니다
damage_bad_tag = { $tag }번 태그가 없거나 값이 잘못되었습니다
damage_decoder_failed = 디코더가 처리하지 못했습니다
loss_jpeg = JPEG는 손실 압축이어서 칠하지 않은 픽셀도 바뀝니다. 원래 픽셀을 보존하려면 PNG로 저장하세요
loss_jpeg_and_alpha = JPEG는 손실 압축이어서 칠하지 않은 픽셀도 바뀌고, 투명한 곳은 흰색이 됩니다. 원래 픽셀을 보존하려면 PNG로 저장하세요
loss_pixels = { $format } 형식은 이 이미지를 그대로 담지 못해서 픽셀 { $pixels }개가 바뀝니다. 원래 픽셀을 보존하려면 { $better } 형식으로 저장하세요
loss_bands = 추가 밴드 { $bands }개가 빠집니다. 모든 밴드를 보존하려면 TIFF로 저장하세요
loss_indices = 팔레트 번호가 보존되지 않습니다. 픽셀을 색 값으로 저장합니다
loss_inks = CMYK가 보존되지 않습니다. 픽셀을 RGB나 회색조로 저장합니다. 보존하려면 TIFF로 저장하세요
loss_levels = 저장된 값의 범위(0~{ $before })가 0~{ $after }까지로 바뀌어 모든 픽셀 값을 그에 맞게 환산합니다
loss_samples = 칠하지 않은 곳도 저장된 값이 원래와 달라집니다
loss_rounded = 지정한 색을 이 파일에 담을 수 없어서 가장 가까운 색으로 칠했습니다. 그대로 칠하려면 PNG로 저장하세요
loss_parts = 보존되지 않는 정보: { $parts }
loss_derived = 칠하기 전 그림의 흔적이 남지 않도록 지운 정보: { $parts }
part_list = { $some }, { $last }
part_resolution = 해상도
part_compression = 압축 방식
part_packing = 채널별 비트 수
part_inks = CMYK
part_colour_space = 감마와 색 공간
part_map = 지도 좌표와 관련 정보
part_text = 설명과 주석
part_exif = EXIF 정보
part_xmp = XMP 정보
part_previews = 섬네일, 오버뷰 등 파일 안에 든 다른 그림
part_words = 텍스트 레이어의 글
part_pictures = 프로그램 전용 데이터에 든 그림(칠하기 전의 모습일 수 있음)
part_statistics = 픽셀 값의 통계
part_layers = 편집 프로그램의 레이어(칠하기 전의 그림이 들어 있음)
part_companion = 마스크 등 이 이미지에 딸린 다른 이미지
part_trailer = 이미지 뒤에 붙은 데이터
part_chunk = { $name } 청크
part_segment = APP{ $number } 세그먼트
part_tag = TIFF 태그 { $number }
part_extension = 응용 프로그램 데이터
loss_profile = 이 { $format } 파일에는 색 프로필을 담을 수 없어서 프로필을 뺐습니다
