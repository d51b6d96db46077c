package claims;

import jakarta.persistence.LockModeType;
import org.springframework.data.jpa.repository.JpaRepository;
import org.springframework.data.jpa.repository.Lock;
import org.springframework.data.jpa.repository.Modifying;
import org.springframework.data.jpa.repository.Query;
import org.springframework.data.repository.query.Param;
import org.springframework.transaction.annotation.Transactional;

interface Dues extends JpaRepository<Due, String> {
  @Modifying
  @Transactional
  @Query("update Due d set d.stage = 'TAKEN' where d.id = :id and d.stage = 'OPEN'")
  int take(String id);

  @Modifying
  @Transactional
  @Query("update Due d set d.stage = 'TAKEN' where d.id = :id")
  int overwrite(String id);

  @Modifying
  @Transactional
  @Query("update Due d set d.stage = 'OPEN' where d.id = :id")
  int giveBack(String id);

  @Modifying
  @Transactional
  @Query("update Due d set d.stage = :to where d.id = :id and d.stage = :from")
  int move(@Param("id") String id, @Param("from") Due.Stage from, @Param("to") Due.Stage to);

  @Lock(LockModeType.PESSIMISTIC_WRITE)
  @Query("select d from Due d where d.id = :id")
  Due locked(String id);
}
