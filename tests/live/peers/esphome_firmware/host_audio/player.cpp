#include "player.h"

#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <cstdio>
#include <filesystem>

#include "esphome/core/hal.h"

namespace esphome::host_audio {

using namespace media_player;

// Of a decoded clip: 16 kHz, 16 bits, mono.
constexpr int BYTES_PER_MILLISECOND = 32;

// A test gives the player a quirk by making a file of that name.
static bool has_quirk(const char *name) { return std::filesystem::exists(name); }

void Player::setup() {
  state = MEDIA_PLAYER_STATE_IDLE;
  record_("ready");
}

MediaPlayerTraits Player::get_traits() {
  MediaPlayerTraits traits;
  traits.set_supports_pause(!has_quirk("single_pipeline"));
  // Naming a format makes Home Assistant convert each clip, as for a real device.
  traits.get_supported_formats().push_back(
      {"flac", 48000, 1, MediaPlayerFormatPurpose::PURPOSE_ANNOUNCEMENT, 2});
  return traits;
}

void Player::control(const MediaPlayerCall &call) {
  const auto &url = call.get_media_url();
  if (url && call.get_announcement().value_or(false)) {
    announce_(*url, call.get_command() == MEDIA_PLAYER_COMMAND_ENQUEUE);
  } else if (url) {
    music_ = *url;
    paused_ = false;
    record_("load", *url);
  } else if (call.get_volume()) {
    volume = *call.get_volume();
    record_("volume");
    publish_state();
  } else if (call.get_command()) {
    obey_(*call.get_command());
  }
}

void Player::obey_(MediaPlayerCommand command) {
  if (command == MEDIA_PLAYER_COMMAND_PAUSE) {
    paused_ = true;
  } else if (command == MEDIA_PLAYER_COMMAND_PLAY) {
    paused_ = false;
  } else if (command == MEDIA_PLAYER_COMMAND_STOP) {
    paused_ = false;
    music_.clear();
    if (has_quirk("single_pipeline"))
      waiting_clips_.clear();
  }
  record_("command", media_player_command_to_string(command));
}

void Player::announce_(const std::string &url, bool enqueue) {
  if (!enqueue) {
    waiting_clips_.clear();
    if (!clip_.empty())
      end_clip_("cut off");
    if (has_quirk("single_pipeline"))
      music_.clear();
  }
  waiting_clips_.push_back(url);
  record_("clip sent");
  // ESPHome's own players stay paused. linux-voice-assistant, which speaks the same
  // API, resumes after a clip that is sent to its player, but not after one that is
  // sent to its satellite. Here it is the satellite that enqueues.
  resumes_after_clip_ = !enqueue && has_quirk("resumes_by_itself");
}

void Player::loop() {
  if (!clip_.empty())
    follow_clip_();
  // In a single pipeline, a clip that was enqueued waits for the music to end.
  const bool is_taken = !music_.empty() && has_quirk("single_pipeline");
  if (clip_.empty() && !waiting_clips_.empty() && !is_taken) {
    begin_clip_(waiting_clips_.front());
    waiting_clips_.pop_front();
  }
  const auto now = clip_.empty() ? music_state_() : MEDIA_PLAYER_STATE_ANNOUNCING;
  if (now != state) {
    state = now;
    publish_state();
  }
}

void Player::begin_clip_(const std::string &url) {
  clip_ = std::to_string(clips_begun_++) + ".raw";
  clip_began_ = millis();
  record_("clip began", clip_);
  if (has_quirk("cannot_fetch"))
    return end_clip_("failed");
  const char *command[] = {
      "ffmpeg", "-nostdin", "-v", "error", "-i", url.c_str(),
      "-f", "s16le", "-ar", "16000", "-ac", "1", clip_.c_str(), nullptr,
  };
  const auto arguments = const_cast<char **>(command);
  if (posix_spawnp(&decoder_, command[0], nullptr, nullptr, arguments, environ) != 0) {
    decoder_ = 0;
    end_clip_("failed");
  }
}

// The time counts from the request, so that a busy machine does not stretch a clip.
void Player::follow_clip_() {
  if (decoder_) {
    int status;
    if (waitpid(decoder_, &status, WNOHANG) != decoder_)
      return;
    decoder_ = 0;
    if (status != 0)
      return end_clip_("failed");
  }
  const auto length = std::filesystem::file_size(clip_) / BYTES_PER_MILLISECOND;
  if (millis() - clip_began_ >= length)
    end_clip_("played");
}

void Player::end_clip_(const char *outcome) {
  if (decoder_) {
    kill(decoder_, SIGKILL);
    waitpid(decoder_, nullptr, 0);
    decoder_ = 0;
  }
  clip_.clear();
  record_("clip ended", outcome);
  if (resumes_after_clip_ && paused_) {
    paused_ = false;
    record_("resumed");
  }
}

MediaPlayerState Player::music_state_() const {
  if (paused_)
    return MEDIA_PLAYER_STATE_PAUSED;
  return music_.empty() ? MEDIA_PLAYER_STATE_IDLE : MEDIA_PLAYER_STATE_PLAYING;
}

void Player::record_(const char *event, const std::string &detail) const {
  printf(R"({"event": "%s", "detail": "%s", "volume": %.0f, "music": "%s"})" "\n",
         event, detail.c_str(), volume * 100,
         media_player_state_to_string(music_state_()));
  fflush(stdout);
}

}  // namespace esphome::host_audio
