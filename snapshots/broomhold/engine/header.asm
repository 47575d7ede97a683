; The start of the program, laid out as interface/layout.inc promises.

            org ENTRY
            jp start

            assert $ = SIGNATURE
            db "BROOMHOLD, FOR FILMATION, V1", 0

            assert $ = SIGNATURE_END
            ds MARKS_END - MARK_SAMPLE, 0xC9

            assert $ = TO_ROOM_SIZES
            dw room_sizes, room_table, room_table_end, block_types, backgrounds
            dw sprite_pointers, start_room
            assert $ = HEADER_END
