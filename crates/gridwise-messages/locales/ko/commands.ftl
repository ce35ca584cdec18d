wrote_cases = { $folder } 폴더에 테스트 케이스 { $count }개를 만들었습니다
