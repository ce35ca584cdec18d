## What any command may say.

label_error = error
label_warning = warning
label_note = note

cannot_read = cannot read { $name }: { $cause }
cannot_write = cannot write { $name }: { $cause }
cannot_write_in = cannot write to { $folder }: { $cause }
cannot_use_terminal = cannot use the terminal: { $cause }
output_standard = the output
out_of_memory = this input does not fit in memory: the system refused another { $mebibytes } MiB
flag_of_another_problem = { $flag } is for { $owner }, not { $problem }
unknown_output_kind = cannot tell what { $name } should be: expected { $extensions }
unknown_locale = GRIDWISE_LANG is `{ $value }`, and is ignored: expected en or ko
either = { $some } or { $last }

system_not_found = there is no such file or folder
system_denied = permission was denied
system_is_a_folder = it is a folder
system_not_a_folder = part of its path is a file, not a folder
system_link_loop = its links lead round in a circle
system_exists = it exists already
system_full = the disk is full
system_read_only = the disk is read-only

## Progress.

progress_reading = reading
progress_solving = solving
progress_writing = writing
progress_painting = painting
progress_working_out = working out the steps
progress_drawing = drawing
progress_writing_cases = writing cases
progress_searching = searching; Ctrl-C prints the best so far
progress_searching_past = searching; Ctrl-C prints the best so far, { $tile }
progress_elapsed = { $seconds } s

## 2048, gen and new.

search_undecided = stopped early: no way has been found, but there may be one
search_not_proven = stopped early: this is the best found so far, and is not proven
wrote_cases = Wrote { $count } { $count ->
        [one] case
       *[other] cases
    } in { $folder }
new_unknown_language = cannot tell the language of { $name }: expected { $extensions }
new_exists = { $name } exists already, and is left as it is. Choose another name
new_written =
    Wrote { $name }. Fill in the part marked TODO.
    To read the problem:   { $explain }
    To check your answer:  { $check }

## paint.

paint_outside = { $x },{ $y } is outside { $name }: X is from 0 to { $last_x }, and Y from 0 to { $last_y }
paint_number_in_colour = { $name } is in colour, so a bare number cannot be painted into it. Give a colour such as red or #ff0000
paint_number_outside = a bare number is a sample of { $name } as it is stored, and so must be a whole number from { $least } to { $most }
paint_number_too_large = the samples of { $name } cannot hold a bare number this large
paint_unknown_header = { $name }, line { $line }: this header is not understood, so each line is read as X (the column), Y (the row), COLOUR
paint_would_lose_work = { $name } is the input itself, and what it would lose could not be had again. Write to another file
paint_floating_match = --floating goes with --match only when every fill starts from the edge, as --at edge=COLOUR does
paint_no_fills = there are no fills, so nothing changed
paint_mask_size = { $mask } is { $mask_width } × { $mask_height }, but { $name } is { $width } × { $height }: --within needs the same size
paint_changed = { $place }: { $pixels } { $pixels ->
        [one] pixel
       *[other] pixels
    } changed
paint_changed_in_all = { $fills } fills: { $pixels } { $pixels ->
        [one] pixel
       *[other] pixels
    } changed
image_unknown = it is not a PNG, JPEG, GIF, BMP, TIFF, WebP or PNM image
image_several_frames = it has more than one frame, and painting just the first would lose the rest
image_several_pages = it has more than one page, and painting just the first would lose the rest
image_too_large = its { $width } × { $height } pixels are more than the limit of { $limit }
image_unsupported = gridwise cannot read this variety of its format ({ $words })
image_compression = gridwise cannot read its compression, { $name }. Save it with Deflate or LZW first
image_colours = gridwise cannot paint in its colour space, { $name }. Save it as RGB first
image_samples = gridwise cannot read samples of this size and kind. It reads 1 to 16, 32 or 64 bits, the same in every band
image_sparse = it leaves out its empty tiles. Save it with all of them first
image_damaged = it is damaged or cut short: { $damage }
image_side_too_long = a side of a { $format } image may have at most { $limit } pixels. Write a PNG or a TIFF
image_unwritable = this format cannot hold it ({ $words })
damage_no_pixels = it has no pixels
damage_shorter_than_header = it is shorter than its header says
damage_too_few_pixels = it has too few pixels
damage_ends_early = it ends before its last chunk
damage_not_in_palette = a pixel's colour is not in its palette
damage_bad_tag = its tag { $tag } is missing or impossible
damage_decoder_failed = the decoder failed on it
loss_jpeg = JPEG is lossy: pixels outside the regions change too. PNG keeps them
loss_jpeg_and_alpha = JPEG is lossy: pixels outside the regions change too, and transparency becomes white. PNG keeps them
loss_pixels = { $format } is lossy for this image: it alters { $pixels } of its pixels. { $better } keeps them
loss_bands = { $bands } extra { $bands ->
        [one] band is
       *[other] bands are
    } dropped. TIFF keeps every band
loss_indices = the palette's indices are not kept: pixels are stored as colours
loss_inks = CMYK is not kept: pixels are stored as RGB or grey. TIFF keeps it
loss_levels = every stored sample is rescaled: levels that went up to { $before } now go up to { $after }
loss_samples = the stored samples are not kept as they were, even outside the regions
loss_rounded = the file has no room for a colour that was asked for, so the nearest one was painted. PNG has room
loss_parts = not kept: { $parts }
loss_derived = removed, since they were made from the picture before it was painted: { $parts }
part_list = { $some }, { $last }
part_resolution = the resolution
part_compression = the compression
part_packing = the number of bits in each channel
part_inks = CMYK
part_colour_space = the gamma and colour space
part_map = the map position and its data
part_text = descriptions and comments
part_exif = the EXIF data
part_xmp = the XMP data
part_previews = thumbnails, overviews and other embedded pictures
part_words = the words of its text layers
part_pictures = pictures in its private data, which may show it unpainted
part_statistics = the statistics of its pixels
part_layers = an editor's layers, which hold the unpainted picture
part_companion = a mask or another image that belongs to it
part_trailer = the data after the image's end
part_chunk = the chunk { $name }
part_segment = the segment APP{ $number }
part_tag = the TIFF tag { $number }
part_extension = an application's data
loss_profile = the colour profile is dropped: this { $format } cannot carry it
