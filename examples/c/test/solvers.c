// Calls every function of the header: on its judge's samples, and with what C can get wrong.

#include <stdio.h>
#include <string.h>

#include "snailgrid.h"

static int passed, failed;

static void expect_at(bool holds, const char *claim, int line) {
  if (holds) {
    passed++;
  } else {
    failed++;
    printf("line %d: %s\n", line, claim);
  }
}

#define EXPECT(claim) expect_at(claim, #claim, __LINE__)
#define OK(call) EXPECT((call) == SNAILGRID_STATUS_OK)
#define REFUSED(status, call) EXPECT((call) == SNAILGRID_STATUS_##status)

// The numbers that a callback was given.
struct list {
  uint32_t items[8];
  size_t length;
};

static void append(void *context, uint32_t item) {
  struct list *list = context;
  list->items[list->length++ % 8] = item;
}

static void storage(void) {
  static snailgrid_tribes tribes;
  static snailgrid_keys keys;
  static const uint16_t villages[9];
  snailgrid_split split;
  REFUSED(STORAGE_NOT_READY, snailgrid_five_tribes(&tribes, villages, 3, &split));
  REFUSED(NULL_POINTER, snailgrid_tribes_init(NULL, sizeof tribes));
  REFUSED(STORAGE_TOO_SMALL, snailgrid_tribes_init(&tribes, sizeof tribes - 1));
  REFUSED(MISALIGNED, snailgrid_tribes_init((void *)&tribes.bytes[1], sizeof tribes));
  OK(snailgrid_keys_init(&keys, sizeof keys));
  REFUSED(STORAGE_NOT_READY, snailgrid_five_tribes((void *)&keys, villages, 3, &split));

  EXPECT(strstr(snailgrid_status_text(SNAILGRID_STATUS_NULL_POINTER), "null"));
  EXPECT(strstr(snailgrid_status_text(SNAILGRID_STATUS_TOO_MANY_SHAPES), "shapes"));
  EXPECT(strstr(snailgrid_status_text(SNAILGRID_STATUS_UNFINISHED), "not finished"));
  EXPECT(strstr(snailgrid_status_text(SNAILGRID_STATUS_NO_SUCH_RUNNER), "no runner"));
  EXPECT(strstr(snailgrid_status_text(SNAILGRID_STATUS_NO_SUCH_RUNNER + 1), "no such"));
  EXPECT(strstr(snailgrid_status_text(-1), "no such"));
}

static void hide_and_seek(void) {
  static snailgrid_game game;
  snailgrid_standing standing;
  snailgrid_runner runner;
  OK(snailgrid_game_init(&game, sizeof game));
  REFUSED(NOT_STARTED, snailgrid_game_play(&game, 1, &standing));
  REFUSED(BAD_SIZE, snailgrid_game_reset(&game, 4));
  REFUSED(NOT_STARTED, snailgrid_game_add_runner(&game, (snailgrid_pose){0, 0, SNAILGRID_UP}));
  REFUSED(NOT_STARTED, snailgrid_game_add_tree(&game, 0, 0));
  REFUSED(BAD_SIZE, snailgrid_game_reset(&game, SNAILGRID_GAME_SIDE + 2));
  OK(snailgrid_game_reset(&game, 5));
  REFUSED(BAD_VALUE, snailgrid_game_add_runner(&game, (snailgrid_pose){0, 0, 4}));
  REFUSED(OUTSIDE_BOARD, snailgrid_game_add_runner(&game, (snailgrid_pose){256, 0, SNAILGRID_UP}));
  REFUSED(OUTSIDE_BOARD, snailgrid_game_add_tree(&game, 0, 5));
  OK(snailgrid_game_add_runner(&game, (snailgrid_pose){1, 3, SNAILGRID_RIGHT}));
  OK(snailgrid_game_add_runner(&game, (snailgrid_pose){0, 3, SNAILGRID_DOWN}));
  OK(snailgrid_game_add_runner(&game, (snailgrid_pose){3, 1, SNAILGRID_RIGHT}));
  OK(snailgrid_game_add_tree(&game, 1, 3));

  REFUSED(NULL_POINTER, snailgrid_game_play(&game, 1, NULL));
  OK(snailgrid_game_play(&game, 1, &standing));
  EXPECT(standing.score == 1 && standing.at_large == 2 &&
         standing.tagger.facing == SNAILGRID_RIGHT);
  REFUSED(GAME_UNDER_WAY, snailgrid_game_add_tree(&game, 0, 0));
  OK(snailgrid_game_play(&game, 1, &standing));
  EXPECT(standing.score == 5 && standing.turn == 2);
  OK(snailgrid_game_runner(&game, 1, &runner));
  EXPECT(runner.pose.row == 2 && runner.pose.column == 3 && runner.caught_on == 2);
  REFUSED(NO_SUCH_RUNNER, snailgrid_game_runner(&game, 3, &runner));

  OK(snailgrid_game_reset(&game, SNAILGRID_GAME_SIDE));
  size_t added = 0;
  const snailgrid_pose corner = {0, 0, SNAILGRID_LEFT};
  while (snailgrid_game_add_runner(&game, corner) == SNAILGRID_STATUS_OK) {
    added++;
  }
  EXPECT(added == SNAILGRID_GAME_RUNNERS);
  REFUSED(TOO_MANY_RUNNERS, snailgrid_game_add_runner(&game, corner));
}

static void five_tribes(void) {
  static snailgrid_tribes tribes;
  static const uint16_t villages[36] = {1, 2, 3, 4, 1, 6, 7, 8, 9, 1, 4, 2, 2, 3, 4, 1, 1, 3,
                                        6, 6, 6, 6, 9, 4, 9, 1, 9, 1, 9, 5, 1, 1, 1, 1, 9, 9};
  snailgrid_split split;
  OK(snailgrid_tribes_init(&tribes, sizeof tribes));
  OK(snailgrid_five_tribes(&tribes, villages, 6, &split));
  EXPECT(split.gap == 18);
  REFUSED(BAD_SIZE, snailgrid_five_tribes(&tribes, villages, 2, &split));
  REFUSED(BAD_SIZE, snailgrid_five_tribes(&tribes, villages, SNAILGRID_TRIBES_SIDE + 1, &split));
  REFUSED(NULL_POINTER, snailgrid_five_tribes(&tribes, NULL, 6, &split));
}

static void distancing(void) {
  bool is_safe = false;
  size_t place = 0;
  OK(snailgrid_distancing("POOOPOXXOXOPXPXOOXOXPOXXP", 5, 5, &is_safe, NULL));
  EXPECT(is_safe);
  OK(snailgrid_distancing("PXOP", 2, 2, &is_safe, NULL));
  EXPECT(!is_safe);
  REFUSED(BAD_VALUE, snailgrid_distancing("PX0P", 2, 2, &is_safe, &place));
  EXPECT(place == 2);
  REFUSED(BAD_SIZE, snailgrid_distancing("P", 0, 1, &is_safe, NULL));
  REFUSED(BAD_SIZE, snailgrid_distancing("P", SIZE_MAX, SIZE_MAX, &is_safe, NULL));
}

static void gold_silver(void) {
  snailgrid_city cities[] = {{70, 0, 100, 4}, {70, 0, 100, 8}, {0, 500, 2, 1}};
  uint64_t time = 0;
  size_t place = 0;
  OK(snailgrid_gold_silver(90, 500, cities, 3, &time, NULL));
  EXPECT(time == 499);
  OK(snailgrid_gold_silver(0, 0, NULL, 0, &time, NULL));
  EXPECT(time == 0);
  REFUSED(TOO_LITTLE_METAL, snailgrid_gold_silver(141, 0, cities, 3, &time, NULL));
  REFUSED(BAD_SIZE, snailgrid_gold_silver(1, 1, cities, SIZE_MAX, &time, NULL));
  cities[1].load = 0;
  REFUSED(TRUCK_STANDS_STILL, snailgrid_gold_silver(1, 1, cities, 3, &time, &place));
  EXPECT(place == 1);
}

static void puzzle_fill(void) {
  static snailgrid_puzzle puzzle;
  static const uint8_t board[] = {0, 0, 1, 1, 0, 1, 1, 1, 0}, open_board[81];
  uint8_t table[] = {1, 0, 1, 1, 1, 0, 0, 0, 0};
  uint32_t filled = 0;
  size_t place = 0;
  OK(snailgrid_puzzle_init(&puzzle, sizeof puzzle));
  OK(snailgrid_puzzle_fill(&puzzle, board, table, 3, &filled, NULL));
  EXPECT(filled == 4);
  REFUSED(REGION_TOO_LARGE,
          snailgrid_puzzle_fill(&puzzle, open_board, open_board, 9, &filled, NULL));
  table[4] = 2;
  REFUSED(BAD_VALUE, snailgrid_puzzle_fill(&puzzle, board, table, 3, &filled, &place));
  EXPECT(place == 9 + 4);
}

static void platforms(void) {
  static const uint8_t board[] = {1, 1, 1, 1, 0, 1, 1, 1, 1};
  const snailgrid_position left = {1, 0}, middle = {1, 1}, right = {1, 2};
  uint32_t moves = 0;
  size_t place = 0;
  OK(snailgrid_platforms(board, 3, 3, left, right, &moves, NULL));
  EXPECT(moves == 4);
  REFUSED(NO_PLATFORM, snailgrid_platforms(board, 3, 3, left, middle, &moves, &place));
  EXPECT(place == 1);
}

static void compression(void) {
  snailgrid_compressed shortest;
  OK(snailgrid_compression("abcabcdede", 10, &shortest));
  EXPECT(shortest.length == 8 && shortest.unit == 3);
  REFUSED(NULL_POINTER, snailgrid_compression(NULL, 1, &shortest));
}

static void append_key(void *context, uint16_t columns) { append(context, columns); }

static void candidate_keys(void) {
  static snailgrid_keys keys;
  const char *relation[] = {"1", "kim", "art", "2", "kim", "arts", "3", "lee", "art"};
  struct list found = {0};
  uint32_t count = 0;
  size_t place = 0;
  OK(snailgrid_keys_init(&keys, sizeof keys));
  OK(snailgrid_candidate_keys(&keys, relation, 3, 3, append_key, &found, &count, NULL));
  EXPECT(count == 2 && found.length == 2 && found.items[0] * found.items[1] == 1 * 6);
  relation[7] = NULL;
  REFUSED(NULL_POINTER,
          snailgrid_candidate_keys(&keys, relation, 3, 3, NULL, NULL, &count, &place));
  EXPECT(place == 7);
}

static void n_queens(void) {
  static snailgrid_queens queens;
  static snailgrid_search search;
  uint64_t count = 0;
  OK(snailgrid_queens_init(&queens, sizeof queens));
  OK(snailgrid_n_queens(&queens, 8, &count));
  EXPECT(count == 92);
  REFUSED(BAD_SIZE, snailgrid_n_queens(&queens, 256 + 8, &count));

  OK(snailgrid_search_init(&search, sizeof search));
  REFUSED(BAD_SIZE, snailgrid_search_start(&search, 21));
  REFUSED(NOT_STARTED, snailgrid_search_advance(&search, 1, &count));
  OK(snailgrid_search_start(&search, 10));
  REFUSED(UNFINISHED, snailgrid_search_advance(&search, 1, &count));
  OK(snailgrid_search_advance(&search, UINT32_MAX, &count));
  EXPECT(count == 724);
}

static void keep_blob(void *context, const snailgrid_blob *blob) {
  if (blob->color == 2) {
    *(snailgrid_blob *)context = *blob;
  }
}

static void coloring_book(void) {
  static snailgrid_coloring coloring;
  static snailgrid_blobs blobs;
  static const snailgrid_color picture[12] = {1, 1, 0, 2, 0, 1, 2, 2, 3, 0, 0, 2};
  snailgrid_summary summary;
  OK(snailgrid_coloring_init(&coloring, sizeof coloring));
  OK(snailgrid_coloring_book(&coloring, picture, 3, 4, &summary));
  EXPECT(summary.regions == 3 && summary.largest == 4);

  OK(snailgrid_blobs_init(&blobs, sizeof blobs));
  REFUSED(BAD_SIZE, snailgrid_blobs_start(&blobs, SNAILGRID_PICTURE_COLUMNS + 1));
  OK(snailgrid_blobs_start(&blobs, 4));
  for (int frame = 0; frame < 2; frame++) {
    snailgrid_blob blob = {0};
    REFUSED(BAD_SIZE, snailgrid_blobs_push_row(&blobs, picture, 3, NULL, NULL));
    for (size_t row = 0; row < 3; row++) {
      OK(snailgrid_blobs_push_row(&blobs, &picture[4 * row], 4, keep_blob, &blob));
    }
    OK(snailgrid_blobs_finish(&blobs, keep_blob, &blob, &summary));
    EXPECT(summary.regions == 3 && blob.area == 4 && blob.row_sum == 4 && blob.column_sum == 11);
    EXPECT(blob.top == 0 && blob.left == 2 && blob.bottom == 2 && blob.right == 3);
  }
}

static void group_photo(void) {
  snailgrid_condition wishes[] = {{'N', 'F', '=', 0}, {'R', 'T', '>', 2}};
  uint32_t count = 0;
  size_t place = 0;
  OK(snailgrid_group_photo(wishes, 2, &count, NULL));
  EXPECT(count == 3648);
  REFUSED(BAD_SIZE, snailgrid_group_photo(wishes, SNAILGRID_PHOTO_CONDITIONS + 1, &count, NULL));
  wishes[1].other = 'R';
  REFUSED(SAME_FRIEND, snailgrid_group_photo(wishes, 2, &count, &place));
  EXPECT(place == 1);
  wishes[0].between = '0';
  REFUSED(BAD_VALUE, snailgrid_group_photo(wishes, 2, &count, &place));
  EXPECT(place == 0);
}

static void light_cycles(void) {
  static snailgrid_light light;
  struct list lengths = {0};
  size_t place = 0;
  OK(snailgrid_light_init(&light, sizeof light));
  OK(snailgrid_light_start(&light, 2));
  OK(snailgrid_light_push_row(&light, "SL", 2, append, &lengths, NULL));
  REFUSED(BAD_VALUE, snailgrid_light_push_row(&light, "LX", 2, append, &lengths, &place));
  EXPECT(place == 1);
  REFUSED(BAD_SIZE, snailgrid_light_push_row(&light, "LRS", 3, append, &lengths, NULL));
  OK(snailgrid_light_push_row(&light, "LR", 2, append, &lengths, NULL));
  OK(snailgrid_light_finish(&light, append, &lengths));
  EXPECT(lengths.length == 1 && lengths.items[0] == 16);
}

int main(void) {
  storage();
  hide_and_seek();
  five_tribes();
  distancing();
  gold_silver();
  puzzle_fill();
  platforms();
  compression();
  candidate_keys();
  n_queens();
  coloring_book();
  group_photo();
  light_cycles();
  printf("%d passed, %d failed\n", passed, failed);
  return failed != 0;
}
